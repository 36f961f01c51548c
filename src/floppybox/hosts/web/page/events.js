// Passes the browser's events on.

import { form, hasField, input, touchScreen, typing } from "./field.js";
import { buttons } from "./reader.js";
import { picker } from "./requests.js";
import { canvas, game } from "./screen.js";
import { allowSound } from "./sound.js";

/** @import { Host } from "./host.js" */

const FOR_THE_FIELD = /^(.|Backspace|Delete|ArrowLeft|ArrowRight|Home|End|Enter)$/u;
const WHEEL_PIXELS = [1, 28, 400]; // in a pixel, a line and a page
const RIGHT_BUTTON = 2;

/** @param {Host} host */
export function listenToKeys(host) {
  addEventListener("keydown", (event) => {
    const { key, code, shiftKey, ctrlKey, altKey, metaKey } = event;
    if (!key || event.isComposing) return;
    if (key !== "Escape") allowSound();
    if (event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(key)) return;
    // While the field holds text, Ctrl-Z undoes the typing.
    const forText = input.value && (/^[yz]$/i.test(key) || (key > "~" && /^Key[YZ]$/.test(code)));
    const shortcut = (ctrlKey || metaKey) && !altKey && key.length === 1 && !forText;
    const altGraph = event.getModifierState("AltGraph");
    const stroke = JSON.stringify([key, code, shiftKey, ctrlKey, altKey, metaKey, altGraph]);
    let taken;
    if (!typing() || !FOR_THE_FIELD.test(key) || shortcut) {
      taken = host.act((bridge) => bridge.key(stroke, event.repeat));
    } else if (key === "Enter") {
      taken = event.repeat; // a fresh one submits the form
    } else {
      taken = host.tell((bridge) => bridge.ignores(stroke, event.repeat));
    }
    if (taken) event.preventDefault();
  });
  addEventListener("keyup", ({ code }) => host.tell((bridge) => bridge.release(code)));
  input.addEventListener("input", () => host.act((bridge) => bridge.typed(input.value)));
  // Not every phone's keyboard sends an Enter key, but all submit a form.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    host.act((bridge) => {
      bridge.key(JSON.stringify(["Enter", "Enter"]), false);
      bridge.release("Enter");
    });
  });
}

/** @param {Host} host */
export function listenToPointers(host) {
  let pressing = -1; // the pointer that went down last

  canvas.addEventListener("pointerdown", (event) => {
    const { offsetX, offsetY, button } = event;
    if (button !== 0 && button !== RIGHT_BUTTON) return;
    pressing = event.pointerId;
    canvas.setPointerCapture(pressing);
    host.fingerDown = event.pointerType !== "mouse";
    if (!host.fingerDown) allowSound();
    const target = typing() || (hasField() && !touchScreen.matches) ? input : game;
    target.focus({ preventScroll: true });
    host.act((bridge) => bridge.press(offsetX, offsetY, button === RIGHT_BUTTON));
  });
  canvas.addEventListener("pointermove", ({ offsetX, offsetY, pointerType, pointerId }) => {
    const touch = pointerType === "touch";
    if (touch && pointerId !== pressing) return;
    const overButton = host.tell((bridge) => bridge.move(offsetX, offsetY, touch));
    canvas.style.cursor = overButton ? "pointer" : "";
  });
  canvas.addEventListener("pointerup", ({ pointerId, clientX, clientY }) => {
    if (pointerId !== pressing) return;
    host.fingerDown = false;
    allowSound();
    const onField = () => document.elementFromPoint(clientX, clientY) === input;
    const before = onField();
    host.act((bridge) => bridge.lift());
    // A tap that chose a field in a form brings the keyboard too.
    if (!before && onField()) input.focus({ preventScroll: true });
  });
  canvas.addEventListener("pointercancel", () => {
    host.fingerDown = false;
    host.tell((bridge) => bridge.hidden());
  });
  canvas.addEventListener("pointerleave", () => host.tell((bridge) => bridge.move(-1, -1, true)));
  // These would take the focus from the field, or give it to one that appeared under the finger.
  for (const name of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault());
  }
  canvas.addEventListener(
    "wheel",
    ({ deltaY, deltaMode, ctrlKey }) => {
      if (!ctrlKey) host.tell((bridge) => bridge.scroll(deltaY * WHEEL_PIXELS[deltaMode]));
    },
    { passive: true },
  );
  buttons.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = target;
    host.act((bridge) => {
      bridge.press(offsetLeft + offsetWidth / 2, offsetTop + offsetHeight / 2, false);
      bridge.lift();
    });
  });
}

/** @type {(host: Host, toPython: (bytes: Uint8Array) => unknown) => void} */
export function listenToFiles(host, toPython) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    // One byte over the limit is enough for Python to refuse the file.
    const most = host.tell((bridge) => bridge.size_limit + 1);
    try {
      const bytes = new Uint8Array(await file.slice(0, most).arrayBuffer());
      host.act((bridge) => bridge.open_file(file.name, toPython(bytes)));
    } catch {
      host.warn(`${file.name}: cannot be read`);
    }
  }

  picker.addEventListener("change", async () => {
    await open(picker.files?.[0]);
    picker.value = ""; // or the same file could not be picked again
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}
