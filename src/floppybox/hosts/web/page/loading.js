// Fetches and starts Python.

import { checkBrowser } from "./abilities.js";
import { showProgress } from "./cover.js";

/** @typedef {import("pyodide").PyodideAPI} Python */

const FONTS = ["regular", "bold", "mono", "pixel"];
const OF_PYTHON = /(\.wasm|\.zip|\.pack|-lock\.json)$/; // without any of these it cannot start

// On deeply nested JSON the scanner that is written in C overflows the browser's stack, which kills
// Python. The one written in Python raises an error, which the readers turn into a message.
// What the imports made stays for good, so the collector need never stop a frame to look at it.
const SET_UP = `
import gc, json
json._default_decoder.scan_once = json.scanner.py_make_scanner(json._default_decoder)
import floppybox.hosts.web.bridge
gc.freeze()
gc.enable()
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
    if (!OF_PYTHON.test(String(request[0]))) return plainFetch(...request);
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

/** @param {string} pack */
const addressOf = (pack) => new URL(pack, import.meta.url);

/** @param {string} pack */
async function fetchPack(pack) {
  const response = await fetch(addressOf(pack));
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * For an import, which cannot wait in any other way. Such a request can only ask for text.
 * @param {string} pack
 */
function fetchPackNow(pack) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(pack), false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`${addressOf(pack)} gave status ${request.status}`);
  return Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
}

/**
 * A pack that does not come is asked for again by the import that needs it.
 * @param {Python} python
 */
export function fetchOtherPacks(python) {
  const packs = document.body.dataset.packs?.match(/\S+/g) ?? [];
  const missing = packs.filter((pack) => !python.FS.analyzePath(`/packs/${pack}`).exists);
  return Promise.allSettled(
    missing.map(async (pack) => python.FS.writeFile(`/packs/${pack}`, await fetchPack(pack))),
  );
}

/** @param {Promise<Uint8Array>} start the first pack */
async function startPyodide(start) {
  const indexURL = new URL(document.body.dataset.python ?? "", location.href).href;
  /** @type {[typeof import("pyodide"), { default: never }]} */
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  return loadPyodide({
    indexURL,
    createPyodideModule,
    fsInit: async (files) => {
      files.mkdir("/packs");
      files.writeFile("/packs/start.pack", await start, { canOwn: true });
    },
  });
}

async function load() {
  const start = fetchPack("start.pack");
  const [python] = await Promise.all([startPyodide(start), start, loadFonts()]);
  python.registerJsModule("page", {
    fetchPack: (/** @type {string} */ pack) =>
      python.FS.writeFile(`/packs/${pack}`, fetchPackNow(pack)),
  });
  python.runPython(SET_UP);
  return python;
}

export const loadFonts = () =>
  Promise.all(FONTS.map((font) => document.fonts.load(`16px floppy-${font}`)));

/** @returns {Promise<Python>} */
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
