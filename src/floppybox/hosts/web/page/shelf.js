// The shelf as site/shelf.py drew it, which a first visit sees and chooses from while Python loads.

import { element, place } from "./dom.js";
import { Decoder } from "./frames.js";
import { Painter } from "./painter.js";

/** @import { DrawnShelf } from "./types.js" */

const SHARPEST = 2;
/** @type {Record<string, number>} */
const STEPS = { arrowleft: -1, arrowup: -1, arrowright: 1, arrowdown: 1 };

/** @returns {Promise<DrawnShelf>} */
export const fetchShelf = async () => (await fetch(new URL("shelf.json", import.meta.url))).json();

export class Shelf {
  #choice = "";
  #chosen = (/** @type {string} */ _label) => {};
  #waiting = new AbortController();
  #stage = Object.assign(document.createElement("div"), { id: "shelf" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();

  /** @param {DrawnShelf} drawn */
  async show(drawn) {
    const decoder = new Decoder();
    const frames = drawn.layouts.map((layout) => decoder.frame(layout.frame));
    await Promise.all(decoder.pending);
    const { signal } = this.#waiting;
    if (signal.aborted) return;

    const canvas = Object.assign(document.createElement("canvas"), { role: "img" });
    canvas.setAttribute("aria-label", drawn.words.join(" "));
    this.#stage.append(canvas);
    const painter = new Painter(canvas);
    const paint = () => {
      const room = element("room", HTMLElement).getBoundingClientRect();
      const [across, down] = [room.width, room.height].map((side) => nearest(drawn.sides, side));
      const number = drawn.table[across][down];
      const frame = frames[number];
      const scale = Math.min(room.width / frame.width, room.height / frame.height);
      const [w, h] = [frame.width * scale, frame.height * scale];
      place(this.#stage, [room.x + (room.width - w) / 2, room.y + (room.height - h) / 2, w, h]);
      painter.paint(frame, Math.round(w * Math.min(devicePixelRatio, SHARPEST)));
      for (const button of this.#buttons.values()) button.hidden = true;
      for (const [label, ...box] of drawn.layouts[number].buttons) {
        const button = this.#buttons.get(label) ?? this.#addButton(label);
        button.hidden = false;
        place(
          button,
          box.map((side) => side * scale),
        );
      }
    };
    paint();
    element("cover", HTMLElement).prepend(this.#stage);
    performance.mark("shelf");
    addEventListener("resize", paint, { signal });
    addEventListener("keydown", (event) => this.#key(event, drawn.keys), { signal });
  }

  /** Loading is over. `act` gets the last choice, or one that is made before the shelf goes.
   * @param {(label: string) => void} [act]
   */
  close(act = () => {}) {
    this.#waiting.abort();
    if (this.#choice) act(this.#choice);
    else this.#chosen = act;
  }

  /** @param {string} label */
  #addButton(label) {
    const button = Object.assign(document.createElement("button"), { textContent: label });
    // The click may come too late, if Python starts while the finger is down.
    button.addEventListener("pointerdown", (event) => event.button || this.#choose(label));
    button.addEventListener("click", () => this.#choose(label));
    this.#buttons.set(label, this.#stage.appendChild(button));
    return button;
  }

  /** @param {string} label */
  #choose(label) {
    if (label === this.#choice) return;
    this.#choice = label;
    for (const [name, button] of this.#buttons) button.classList.toggle("chosen", name === label);
    element("status", HTMLElement).textContent = `${label}: in a moment…`;
    this.#chosen(label);
  }

  /** @type {(event: KeyboardEvent, keys: DrawnShelf["keys"]) => void} */
  #key(event, keys) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const name = event.key === " " ? "space" : event.key.toLowerCase();
    const shown = [...this.#buttons.values()].filter((button) => !button.hidden);
    const at = shown.findIndex((button) => button.matches(":focus"));
    const step = STEPS[name];
    if (step) shown.at(at < 0 ? 0 : (at + step) % shown.length)?.focus();
    else if (keys[name] && !(at >= 0 && /^(enter|space)$/.test(name))) this.#choose(keys[name]);
  }
}

/** @type {(sides: number[], wanted: number) => number} */
function nearest(sides, wanted) {
  const gaps = sides.map((side) => Math.abs(side - wanted));
  return gaps.indexOf(Math.min(...gaps));
}
