// Fetches and starts Python.

import { checkBrowser } from "./abilities.js";
import { showProgress } from "./cover.js";

const FONTS = ["regular", "bold", "mono", "pixel"];

// On deeply nested JSON the scanner that is written in C overflows the browser's stack, which kills
// Python. The one written in Python raises an error, which the readers turn into a message.
const SET_UP = `
import json, sys
json._default_decoder.scan_once = json.scanner.py_make_scanner(json._default_decoder)
sys.path.append("/program")
`;

/**
 * Pyodide fetches its own files, tells nothing of its progress, and waits for ever if one fails or
 * has the wrong type. So `fetch` is watched while it loads.
 * @param {typeof fetch} plainFetch
 * @param {(error: unknown) => void} fail
 * @returns {typeof fetch}
 */
function watched(plainFetch, fail) {
  const size = Number(document.body.dataset.size);
  let loaded = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      loaded += part.value.length;
      showProgress(loaded / size);
    }
  }

  return async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
      count(response.clone()).catch(fail);
      const type = "application/wasm";
      if (!response.url.endsWith(".wasm") || response.headers.get("Content-Type") === type) {
        return response;
      }
      return new Response(response.body, { headers: { "Content-Type": type } });
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

async function startPyodide() {
  const indexURL = new URL(document.body.dataset.python ?? "", location.href).href;
  /** @type {[typeof import("pyodide"), { default: never }]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  return loadPyodide({ indexURL, createPyodideModule });
}

async function load() {
  const [python, program] = await Promise.all([
    startPyodide(),
    fetch(new URL("floppybox.zip", import.meta.url)).then((response) => response.arrayBuffer()),
    ...FONTS.map((font) => document.fonts.load(`16px floppy-${font}`)),
  ]);
  python.unpackArchive(program, "zip", { extractDir: "/program" });
  python.runPython(SET_UP);
  return python;
}

/** @returns {Promise<import("pyodide").PyodideAPI>} */
export async function loadPython() {
  const plainFetch = globalThis.fetch;
  try {
    return await new Promise((resolve, reject) => {
      checkBrowser(reject);
      globalThis.fetch = watched(plainFetch, reject);
      load().then(resolve, reject);
    });
  } finally {
    globalThis.fetch = plainFetch;
  }
}
