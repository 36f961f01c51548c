// The canvas, and the frames that wait to go on it.

import { uncover } from "./cover.js";
import { element } from "./dom.js";
import { Decoder } from "./frames.js";
import { Painter } from "./painter.js";

/** @import { Encoded, Frame } from "./types.js" */

const SHARPEST = 3; // of the screen's pixels to a CSS pixel; more cannot be seen

export const canvas = element("screen", HTMLCanvasElement);
export const game = element("game", HTMLElement); // it has the focus, unless the text field has
const [decoder, painter] = [new Decoder(), new Painter(canvas)];
let [received, painted, back] = [0, 0, ""];
let shown = () => {};
/** @type {Promise<void>} */
export const firstFrame = new Promise((resolve) => {
  shown = resolve;
});

canvas.addEventListener("contextrestored", () => painter.forget());

/**
 * A frame with new drawings waits until they have loaded, so that nothing blinks.
 * @param {Encoded} encoded
 * @param {number} width in CSS pixels
 * @param {() => void} done hears that the frame is on the screen
 * @param {(error: unknown) => void} fail hears of a failure that comes after such a wait
 */
export function show(encoded, width, done, fail) {
  const [frame, number] = [decoder.frame(encoded), ++received];
  const finish = () => {
    paint(frame, number, width);
    done();
  };
  if (decoder.pending.size) Promise.all(decoder.pending).then(finish).catch(fail);
  else finish();
}

/** @type {(frame: Frame, number: number, width: number) => void} */
function paint(frame, number, width) {
  if (number < painted) return;
  painter.paint(frame, Math.round(width * Math.min(devicePixelRatio, SHARPEST)));
  if (!painted) {
    uncover();
    performance.mark("first frame");
    shown();
  }
  painted = number;
  if (frame.back !== back) {
    back = document.documentElement.style.background = frame.back;
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", back);
  }
}
