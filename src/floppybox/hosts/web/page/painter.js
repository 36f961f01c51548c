// Paints a display list in the screen's own pixels. Drawings and layers are kept as bitmaps.

import { inRows } from "./crowds.js";

/** @import { Art, Box, Drawing, Frame, Group, Item, Poly, Rect, Sprites, Text } from "./types.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

const PIXELS_KEPT = 24_000_000; // about 100 MB
// Without this setting WebKit rounds each letter's width to whole pixels, which makes small text
// up to a tenth too wide. There it is drawn at a large size, through a transform that shrinks it.
const EXACT_TEXT = "textRendering" in CanvasRenderingContext2D.prototype;
const LARGE_TEXT = 200;

/** @param {Pen | null} pen */
function prepared(pen) {
  if (!pen) throw new Error("the browser gave no canvas");
  // Text was measured letter by letter, at no particular size.
  pen.fontKerning = "none";
  pen.textRendering = "geometricPrecision";
  pen.lineCap = "round";
  return pen;
}

export class Painter {
  /** @type {Map<string, ImageBitmap>} The longest unused first. */
  #kept = new Map();
  #layers = new Set();
  #layersBefore = new Set();
  #pixels = 0;
  #scale = 1;
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /** After the graphics card has lost what it held. */
  forget() {
    this.#kept.clear();
    this.#pixels = 0;
  }

  /**
   * @param {Frame} frame
   * @param {number} width in the screen's pixels
   */
  paint(frame, width) {
    const canvas = this.#canvas;
    this.#scale = width / frame.width;
    const [w, h] = this.#size(frame.width, frame.height);
    if (canvas.width !== w || canvas.height !== h) Object.assign(canvas, { width: w, height: h });
    const pen = prepared(canvas.getContext("2d"));
    pen.fillStyle = frame.back;
    pen.fillRect(0, 0, w, h);
    [this.#layersBefore, this.#layers] = [this.#layers, new Set()];
    this.#items(pen, frame.items);
    this.#trim();
  }

  /**
   * @param {string} key
   * @param {number[]} size
   * @param {(pen: Pen) => void} draw
   */
  #bitmap(key, [width, height], draw) {
    let bitmap = this.#kept.get(key);
    if (!bitmap) {
      const canvas = new OffscreenCanvas(width, height);
      draw(prepared(canvas.getContext("2d")));
      bitmap = canvas.transferToImageBitmap();
      this.#pixels += width * height;
    }
    this.#kept.delete(key);
    this.#kept.set(key, bitmap);
    return bitmap;
  }

  #trim() {
    for (const [key, bitmap] of this.#kept) {
      if (this.#pixels <= Math.max(PIXELS_KEPT, 4 * this.#canvas.width * this.#canvas.height))
        break;
      this.#pixels -= bitmap.width * bitmap.height;
      this.#kept.delete(key);
      bitmap.close();
    }
  }

  /** @param {number[]} sides */
  #size(...sides) {
    return sides.map((side) => Math.max(Math.round(side * this.#scale), 1));
  }

  /**
   * Edges are rounded, not sizes, so that neighbours meet without a gap.
   * @param {Box} box
   * @returns {Box}
   */
  #area([x, y, w, h]) {
    const [left, top, right, bottom] = [x, y, x + w, y + h].map((n) => Math.round(n * this.#scale));
    return [left, top, Math.max(right - left, 1), Math.max(bottom - top, 1)];
  }

  /** @type {(pen: Pen, items: Item[]) => void} */
  #items(pen, items) {
    for (const item of items) {
      if (item.kind === "rect") this.#rect(pen, item);
      else if (item.kind === "text") this.#text(pen, item);
      else if (item.kind === "art") this.#art(pen, item);
      else if (item.kind === "sprites") this.#sprites(pen, item);
      else if (item.kind === "poly") this.#poly(pen, item);
      else this.#group(pen, item);
    }
  }

  /** @type {(pen: Pen, rect: Rect) => void} */
  #rect(pen, rect) {
    const scale = this.#scale;
    const circle = 2 * rect.radius >= Math.max(rect.box[2], rect.box[3]); // stays round as it moves
    const [x, y, w, h] = circle ? rect.box.map((side) => side * scale) : this.#area(rect.box);
    const width = rect.stroke ? Math.max(Math.round(rect.width * scale * 2) / 2, 1) : 0;
    const radius = Math.max(rect.radius * scale - width / 2, 0);
    pen.beginPath();
    pen.roundRect(x + width / 2, y + width / 2, w - width, h - width, radius);
    finish(pen, rect, width, "miter");
  }

  /** @type {(pen: Pen, poly: Poly) => void} */
  #poly(pen, poly) {
    const [scale, points] = [this.#scale, poly.points];
    pen.beginPath();
    for (let i = 0; i < points.length; i += 2) pen.lineTo(points[i] * scale, points[i + 1] * scale);
    if (poly.fill) pen.closePath();
    finish(pen, poly, poly.width * scale, "round");
  }

  /** @type {(pen: Pen, text: Text) => void} */
  #text(pen, { x, baseline, size, text, colour, font, align }) {
    const [pixels, left, down] = [size * this.#scale, x * this.#scale, baseline * this.#scale];
    pen.font = `${EXACT_TEXT ? pixels.toFixed(1) : LARGE_TEXT}px floppy-${font}, floppy-mono, sans-serif`;
    pen.textAlign = align === "centre" ? "center" : align === "right" ? "right" : "left";
    pen.fillStyle = colour;
    if (EXACT_TEXT) {
      pen.fillText(text, left, Math.round(down));
      return;
    }
    pen.save();
    pen.transform(pixels / LARGE_TEXT, 0, 0, pixels / LARGE_TEXT, left, Math.round(down));
    pen.fillText(text, 0, 0);
    pen.restore();
  }

  /** @type {(drawing: Drawing, w: number, h: number, grain: number) => ImageBitmap} */
  #drawing({ number, image }, w, h, grain) {
    const size = this.#size(w, h);
    return this.#bitmap(`drawing ${number} ${size} ${grain}`, size, (pen) => {
      if (image.naturalWidth) pen.drawImage(image, 0, 0, size[0], size[1]);
      if (!grain) return;
      const [across, down] = [Math.ceil(w / grain), Math.ceil(h / grain)];
      Object.assign(pen, { imageSmoothingEnabled: false, globalCompositeOperation: "copy" });
      pen.drawImage(pen.canvas, 0, 0, across, down);
      pen.drawImage(pen.canvas, 0, 0, across, down, 0, 0, size[0], size[1]);
    });
  }

  /** @type {(pen: Pen, art: Art) => void} */
  #art(pen, { box: [x, y, w, h], opacity, angle, grain, drawing }) {
    const bitmap = this.#drawing(drawing, w, h, grain);
    const [cx, cy] = [(x + w / 2) * this.#scale, (y + h / 2) * this.#scale];
    pen.globalAlpha = Math.min(opacity, 1);
    if (angle) {
      pen.save();
      pen.translate(cx, cy);
      pen.rotate((angle * Math.PI) / 180);
      pen.drawImage(bitmap, -bitmap.width / 2, -bitmap.height / 2);
      pen.restore();
    } else {
      pen.drawImage(bitmap, Math.round(cx - bitmap.width / 2), Math.round(cy - bitmap.height / 2));
    }
    pen.globalAlpha = 1;
  }

  /** @type {(pen: Pen, sprites: Sprites) => void} */
  #sprites(pen, { w, h, opacity, grain, origin, centres, drawing }) {
    const [one, scale] = [this.#drawing(drawing, w, h, grain), this.#scale];
    const { pitch, starts } = inRows(centres, w);
    const [dx, dy] = [origin[0] * scale - one.width / 2, origin[1] * scale - one.height / 2];
    pen.globalAlpha = Math.min(opacity, 1);
    starts.forEach((points, more) => {
      const step = (/** @type {number} */ n) => Math.round(n * pitch * scale);
      const key = `row ${drawing.number} ${one.width} ${one.height} ${grain} ${more} ${step(more)}`;
      const row = more
        ? this.#bitmap(key, [one.width + step(more), one.height], (inner) => {
            for (let n = 0; n <= more; n++) inner.drawImage(one, step(n), 0);
          })
        : one;
      for (let i = 0; i < points.length; i += 2) {
        const x = Math.round(points[i] * scale + dx);
        pen.drawImage(row, x, Math.round(points[i + 1] * scale + dy));
      }
    });
    pen.globalAlpha = 1;
  }

  /** @type {(pen: Pen, group: Group) => void} */
  #group(pen, { box, items, layer }) {
    const [x, y, w, h] = this.#area(box);
    const key = `layer ${layer} ${this.#scale}`;
    // A layer that is new is drawn straight on: its first frame has enough to do, and may be its last.
    const known = this.#kept.has(key) || this.#layersBefore.has(key);
    this.#layers.add(key);
    if (layer === undefined || !known) {
      pen.save();
      pen.beginPath();
      pen.rect(x, y, w, h);
      pen.clip();
      this.#items(pen, items);
      pen.restore();
      return;
    }
    const bitmap = this.#bitmap(key, [w, h], (inner) => {
      inner.translate(-x, -y);
      this.#items(inner, items);
    });
    pen.drawImage(bitmap, x, y);
  }
}

/** @type {(pen: Pen, shape: Rect | Poly, width: number, join: CanvasLineJoin) => void} */
function finish(pen, { fill, stroke }, width, join) {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = width;
    pen.lineJoin = join;
    pen.stroke();
  }
}
