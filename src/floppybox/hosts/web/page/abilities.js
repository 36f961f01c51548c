// What the page needs of a browser, so that one that lacks something can say what.

const NEEDS = {
  WebAssembly: () => WebAssembly.instantiateStreaming,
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

/**
 * Pyodide waits for ever if its code is refused, so that refusal is watched for.
 * @param {(error: Error) => void} fail
 */
export function checkBrowser(fail) {
  const missing = Object.entries(NEEDS).filter(([, probe]) => !has(probe));
  if (missing.length) throw lacking(missing.map(([name]) => name).join(" and "));
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...source) =>
    instantiate(...source).catch((error) => {
      const cause = error.message.replace(/\s+/g, " ");
      const old = error instanceof WebAssembly.CompileError;
      fail(old ? lacking(`a part of WebAssembly that Python needs: ${cause}`) : error);
      throw error;
    });
}
