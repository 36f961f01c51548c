// What the page needs of a browser, so that one that lacks something can say what.

const NEEDS = {
  WebAssembly: () => WebAssembly.compileStreaming,
  OffscreenCanvas: () => new OffscreenCanvas(1, 1).getContext("2d"),
  "roundRect on a canvas": () => CanvasRenderingContext2D.prototype.roundRect,
  ResizeObserver: () => ResizeObserver,
};

/** @param {() => unknown} probe */
function has(probe) {
  try {
    return Boolean(probe());
  } catch {
    return false;
  }
}

/** @param {string} what */
const lacking = (what) => new Error(`this browser lacks ${what}; a newer one should do`);

export function checkBrowser() {
  const missing = Object.entries(NEEDS).filter(([, probe]) => !has(probe));
  if (missing.length) throw lacking(missing.map(([name]) => name).join(" and "));
}

/**
 * Throws a failure of WebAssembly again, in plain words if it comes of the browser's age.
 * @param {Error} error
 * @returns {never}
 */
export function tooOld(error) {
  if (!(error instanceof WebAssembly.CompileError)) throw error;
  throw lacking(`a part of WebAssembly that Python needs: ${error.message.replace(/\s+/g, " ")}`);
}
