// What hides the screen while the page loads, and after a failure.

import { element } from "./dom.js";
import { dropSnapshot } from "./snapshot.js";

const cover = element("cover", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const status = element("status", HTMLElement);
const reload = element("reload", HTMLButtonElement);

element("stuck", HTMLElement).remove();
reload.addEventListener("click", () => location.reload());

/** @param {number} share from 0 to 1 */
export function showProgress(share) {
  progress.value = share;
  if (share >= 1 && reload.hidden && !cover.querySelector(".chosen"))
    status.textContent = "Starting…";
}

export function uncover() {
  document.getElementById("shelf")?.remove();
  cover.hidden = reload.hidden;
}

/**
 * @param {string} text
 * @param {unknown} [error] its last line is shown after the text
 */
export function showFailure(text, error) {
  document.getElementById("shelf")?.remove();
  status.textContent = text;
  if (error) {
    console.error(error);
    dropSnapshot().catch(() => {}); // in case that is the cause
    const cause = String(error instanceof Error ? error.message : error).trim();
    status.textContent += ` (${cause.split("\n").pop()})`;
  }
  cover.hidden = reload.hidden = false;
  progress.hidden = true;
  reload.focus();
}
