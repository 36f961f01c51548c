// What passes between the page and bridge.py.

export type Box = [x: number, y: number, w: number, h: number];

export interface Bridge {
  size_limit: number;
  follow(fragment: string, place: string): void;
  go_back(): boolean;
  choose(label: string): void;
  tick(): boolean;
  resize(width: number, height: number): void;
  key(stroke: string, repeat: boolean): boolean;
  ignores(stroke: string, repeat: boolean): boolean;
  release(code: string): void;
  typed(text: string): void;
  press(x: number, y: number, right: boolean): void;
  move(x: number, y: number, touch: boolean): boolean;
  lift(): void;
  controller_button(name: string, down: boolean): void;
  controller_stick(x: number, y: number): void;
  controller_gone(): void;
  scroll(pixels: number): void;
  hidden(): void;
  shown(): void;
  painted(): void;
  refresh(): void;
  open_file(name: string, data: unknown): void;
  warn(text: string): void;
  frame(): string;
}

/** A part that is optional comes only when it has changed. */
export interface Reply {
  frame?: Encoded;
  field?: Field | null;
  buttons?: Buttons;
  words?: string[];
  title?: string;
  volume?: number;
  atTable?: boolean;
  place?: Place;
  news: string[];
  tunes: Tune[];
  errands: Errand[];
  wake: number | null;
  busy: boolean;
}

export interface Place {
  game: string;
  linked: boolean;
  onShelf: boolean;
}

export interface Encoded {
  width: number;
  height: number;
  back: string;
  numbers: string;
  strings: string[];
  old: number[];
}

/** `table` has the number of a layout for each width and height in `sides`. */
export interface DrawnShelf {
  layouts: { frame: Encoded; buttons: Buttons["list"] }[];
  sides: number[];
  table: number[][];
  keys: Record<string, string>;
  words: string[];
}

export interface Field {
  box: Box;
  size: number;
  label: string;
  text: string;
  limit: number;
  selected: boolean;
  back: string;
  ink: string;
  accent: string;
}

export interface Buttons {
  scale: number;
  list: [label: string, ...box: Box][];
}

export interface Tune {
  notes: [start: number, seconds: number, hertz: number][];
  wave: "sine" | "triangle" | "square" | "noise";
  volume: number;
}

export type Errand =
  { save: string; data: string } | { pick: true } | { keep: string } | { copy: string };

// The items of ui/picture.py. Points are x and y by turns.

export interface Drawing {
  number: number;
  image: HTMLImageElement;
}

export interface Rect {
  kind: "rect";
  box: Box;
  radius: number;
  width: number;
  fill: string;
  stroke: string;
}

export interface Text {
  kind: "text";
  x: number;
  baseline: number;
  size: number;
  text: string;
  colour: string;
  font: string;
  align: string;
}

export interface Art {
  kind: "art";
  box: Box;
  opacity: number;
  angle: number;
  grain: number;
  drawing: Drawing;
}

export interface Sprites {
  kind: "sprites";
  w: number;
  h: number;
  opacity: number;
  grain: number;
  origin: number[];
  centres: Float32Array;
  drawing: Drawing;
}

export interface Poly {
  kind: "poly";
  width: number;
  points: Float32Array;
  fill: string;
  stroke: string;
}

export interface Group {
  kind: "group";
  box: Box;
  items: Item[];
  layer?: number;
}

export type Item = Rect | Text | Art | Sprites | Poly | Group;

export interface Frame {
  width: number;
  height: number;
  back: string;
  items: Item[];
}
