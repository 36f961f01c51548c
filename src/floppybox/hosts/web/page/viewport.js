// How much room the picture has. A phone's keyboard slides it up, and never changes its layout.

import { element, place } from "./dom.js";
import { input, touchScreen, typing } from "./field.js";

const KEYBOARD_CLOSES = 700; // milliseconds
const MARGIN = 8;

const room = element("room", HTMLElement);
const stage = element("stage", HTMLElement);
let typedUntil = -Infinity;

export const size = { width: 0, height: 0 };

function measure() {
  const { width, height } = room.getBoundingClientRect();
  const keyboard = touchScreen.matches && (typing() || performance.now() < typedUntil);
  if (!(keyboard && width === size.width && height < size.height)) {
    Object.assign(size, { width, height });
  }
}

/** Keep the field in the part of the page that can be seen. */
export function slide() {
  let rise = 0;
  if (typing() && visualViewport) {
    const bottom = room.offsetTop + input.offsetTop + input.offsetHeight + MARGIN;
    const hidden = bottom - visualViewport.offsetTop - visualViewport.height;
    rise = Math.min(Math.max(hidden, 0), Math.max(size.height - visualViewport.height, 0));
  }
  place(stage, [0, -rise, size.width, size.height]);
}

/** @param {() => void} resized is called at once, and after every change */
export function watchRoom(resized) {
  const update = () => {
    measure();
    slide();
    resized();
  };
  const watchSharpness = () => {
    const now = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    now.addEventListener("change", watchSharpness, { once: true });
    update();
  };
  new ResizeObserver(update).observe(room);
  visualViewport?.addEventListener("resize", slide);
  visualViewport?.addEventListener("scroll", slide);
  input.addEventListener("focus", slide);
  input.addEventListener("blur", () => {
    typedUntil = performance.now() + KEYBOARD_CLOSES;
    setTimeout(update, KEYBOARD_CLOSES + 1);
  });
  watchSharpness();
}
