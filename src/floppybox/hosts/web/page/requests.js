// Downloads, the file picker, the clipboard, and keeping the storage.

import { bytesOf, element } from "./dom.js";
import { askToKeep, firstWarning } from "./storage.js";

/** @import { Errand } from "./types.js" */

const DOWNLOAD_STARTS = 60_000; // milliseconds, at the latest

export const picker = element("picker", HTMLInputElement);

/** @type {(name: string, data: string) => void} */
function download(name, data) {
  const href = URL.createObjectURL(new Blob([bytesOf(data)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS);
}

/**
 * On plain http there is no `navigator.clipboard`.
 * @param {string} text
 */
function copyTheOldWay(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const done = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return done;
}

/** @type {(errand: Errand, warn: (text: string) => void) => Promise<void>} */
export async function run(errand, warn) {
  if ("save" in errand) download(errand.save, errand.data);
  else if ("pick" in errand) picker.click();
  else if ("keep" in errand) {
    const kept = await askToKeep();
    if (!kept && errand.keep && firstWarning()) warn(errand.keep);
  } else {
    try {
      await navigator.clipboard.writeText(errand.copy);
    } catch {
      if (!copyTheOldWay(errand.copy)) warn(`The browser would not copy it: ${errand.copy}`);
    }
  }
}
