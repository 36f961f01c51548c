// Reads the display list that frames.py writes.

import { bytesOf } from "./dom.js";

/** @import { Box, Encoded, Frame, Group, Item } from "./types.js" */

const [RECT, TEXT, ART, SPRITES, POLY, CLIP] = [0, 1, 2, 3, 4, 5];

export class Decoder {
  /** @type {Map<number, unknown>} */
  #known = new Map();
  /** @type {Set<Promise<unknown>>} The drawings that cannot be painted yet. */
  pending = new Set();
  #numbers = new Float32Array();
  #at = 0;
  /** @type {Iterator<string>} */
  #strings = [].values();

  /**
   * @param {Encoded} encoded
   * @returns {Frame}
   */
  frame({ width, height, back, numbers, strings, old }) {
    this.#numbers = new Float32Array(bytesOf(numbers).buffer);
    this.#strings = strings.values();
    this.#at = 0;
    const items = this.#items();
    for (const number of old) this.#known.delete(number);
    return { width, height, back, items };
  }

  #number = () => this.#numbers[this.#at++];

  /** @returns {string} */
  #string = () => this.#strings.next().value;

  /** @returns {Box} */
  #box() {
    return [this.#number(), this.#number(), this.#number(), this.#number()];
  }

  #points() {
    const length = 2 * this.#number();
    this.#at += length;
    return this.#numbers.subarray(this.#at - length, this.#at);
  }

  #items() {
    return Array.from({ length: this.#number() }, () => this.#item());
  }

  /** @returns {Item} */
  #item() {
    const [n, s] = [this.#number, this.#string];
    switch (n()) {
      case RECT:
        return { kind: "rect", box: this.#box(), radius: n(), width: n(), fill: s(), stroke: s() };
      case TEXT: {
        const where = { x: n(), baseline: n(), size: n() };
        return { kind: "text", ...where, text: s(), colour: s(), font: s(), align: s() };
      }
      case ART:
        return {
          kind: "art",
          box: this.#box(),
          opacity: n(),
          angle: n(),
          grain: n(),
          drawing: this.#drawing(),
        };
      case SPRITES: {
        const look = { w: n(), h: n(), opacity: n(), grain: n(), origin: [n(), n()] };
        const centres = this.#kept(() => this.#points());
        return { kind: "sprites", ...look, centres, drawing: this.#drawing() };
      }
      case POLY:
        return { kind: "poly", width: n(), points: this.#points(), fill: s(), stroke: s() };
      case CLIP:
        return this.#group();
      default:
        return this.#kept((layer) => ({ ...this.#group(), layer }));
    }
  }

  /** @returns {Group} */
  #group() {
    return { kind: "group", box: this.#box(), items: this.#items() };
  }

  #drawing() {
    return this.#kept((number) => {
      const image = new Image();
      /** @type {Promise<unknown>} */
      const loaded = new Promise((settle) => {
        image.onload = image.onerror = settle;
      }).then(() => this.pending.delete(loaded));
      this.pending.add(loaded);
      image.src = `data:image/svg+xml,${encodeURIComponent(this.#string())}`;
      return { number, image };
    });
  }

  /**
   * Something that is sent in full once, and then by its number.
   * @template T
   * @param {(number: number) => T} read
   */
  #kept(read) {
    const [number, isNew] = [this.#number(), this.#number()];
    const thing = isNew ? read(number) : /** @type {T} */ (this.#known.get(number));
    if (!thing) throw new Error(`item ${number} was never sent`);
    this.#known.set(number, thing);
    return thing;
  }
}
