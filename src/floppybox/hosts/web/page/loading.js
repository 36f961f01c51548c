// Fetches and starts Python.

import { checkBrowser, tooOld } from "./abilities.js";
import { showProgress } from "./cover.js";
import { dropSnapshot, keptSnapshot, takeSnapshot } from "./snapshot.js";

/** @typedef {import("pyodide").PyodideAPI} Python */

const FONTS = ["regular", "bold", "mono", "pixel"];
const INSTALLING = 100; // milliseconds
const INDEX = new URL(document.body.dataset.python ?? "", location.href).href;
const GAME_PACKS = document.body.dataset.packs?.match(/\S+/g) ?? [];
const SPARE_PACKS = GAME_PACKS.length ? ["library.pack"] : []; // no game is known to need it

// On deeply nested JSON the scanner that is written in C overflows the browser's stack, which kills
// Python. The one written in Python raises an error, which the readers turn into a message.
// What the imports made stays for good, so the collector need never stop a frame to look at it.
// Nor need it run for what a frame makes and frees again.
const SET_UP = `
import gc, json
json._default_decoder.scan_once = json.scanner.py_make_scanner(json._default_decoder)
import floppybox.hosts.web.bridge
for name in floppybox.games.NAMES:
    floppybox.games.part(name, ".label")
gc.freeze()
gc.set_threshold(10_000)
gc.enable()
`;
const RESTORE = "import sitecustomize; sitecustomize.finder.write_data()"; // files are not in memory

/** @param {string} pack */
const addressOf = (pack) => new URL(pack, import.meta.url);

/** @param {URL | string} address */
async function fetched(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return response;
}

/** @param {Response} response */
const bytesIn = async (response) => new Uint8Array(await response.arrayBuffer());

let loaded = 0;

/** @param {Response} response */
function counted(response) {
  const reader = response.clone().body?.getReader();
  const count = async () => {
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      loaded += part.value.length;
      showProgress(loaded / Number(document.body.dataset.size));
    }
  };
  count().catch(() => {}); // the response itself fails too
  return response;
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
 * @param {Python | Promise<Python>} python
 * @param {string[]} packs
 */
const install = (python, packs) =>
  Promise.allSettled(
    packs.map(async (pack) => {
      const bytes = await fetched(addressOf(pack)).then(bytesIn);
      (await python).FS.writeFile(`/packs/${pack}`, bytes, { canOwn: true });
    }),
  );

/** Not every host knows the type of a .wasm file. @param {Response} response */
function compiled(response) {
  const type = "application/wasm";
  const typed = () => new Response(response.body, { headers: { "Content-Type": type } });
  const known = response.headers.get("Content-Type") === type;
  return WebAssembly.compileStreaming(known ? response : typed()).catch(tooOld);
}

/**
 * All that Python starts from, asked for at once.
 * @param {boolean} offline whether it all comes from the offline copy, too fast to be counted
 */
async function ingredients(offline) {
  const get = (/** @type {URL | string} */ address) =>
    fetched(address).then(offline ? (response) => response : counted);
  const [module, snapshot, stdlib, start, lock, loader, glue] = await Promise.all([
    get(`${INDEX}pyodide.asm.wasm`).then(compiled),
    keptSnapshot(),
    get(`${INDEX}python_stdlib.zip`).then(bytesIn),
    get(addressOf("start.pack")).then(bytesIn),
    fetched(`${INDEX}pyodide-lock.json`).then((response) => response.text()),
    /** @type {Promise<typeof import("pyodide")>} */ (import(`${INDEX}pyodide.js`)),
    /** @type {Promise<{ default: never }>} */ (import(`${INDEX}pyodide.asm.js`)),
    loadFonts(),
  ]);
  return { module, snapshot, stdlib, start, lock, loader, glue };
}

/**
 * Pyodide would fetch its own files one after another, and wait for ever if one failed. So while it
 * starts, the two functions with which it does so are replaced. Its fetch of the .wasm goes unread.
 * @param {Awaited<ReturnType<typeof ingredients>>} parts
 * @returns {Promise<Python>}
 */
function startPyodide({ module, snapshot, stdlib, start, lock, loader, glue }) {
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  return new Promise((resolve, reject) => {
    globalThis.fetch = async (address, more) =>
      String(address).startsWith(INDEX) ? new Response(stdlib) : fetch(address, more);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    const options = {
      indexURL: INDEX,
      lockFileContents: lock,
      createPyodideModule: glue.default,
      ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }), // both are private
      fsInit: async (/** @type {Python["FS"]} */ files) => {
        files.mkdir("/packs");
        files.writeFile("/packs/start.pack", start, { canOwn: true });
      },
    };
    loader.loadPyodide(options).then(resolve, reject);
  }).finally(() => {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

/**
 * @param {Awaited<ReturnType<typeof ingredients>>} parts
 * @returns {Promise<Python>}
 */
async function started(parts) {
  try {
    const python = await startPyodide(parts);
    python.runPython(parts.snapshot ? RESTORE : SET_UP);
    // Pyodide would hold on to the snapshot's bytes for good, so they are moved out and dropped.
    if (parts.snapshot) structuredClone(parts.snapshot, { transfer: [parts.snapshot] });
    else takeSnapshot(python);
    return python;
  } catch (error) {
    if (!parts.snapshot) throw error;
    await dropSnapshot();
    return started({ ...parts, snapshot: undefined });
  }
}

export const loadFonts = () =>
  Promise.all(FONTS.map((font) => document.fonts.load(`16px floppy-${font}`)));

/**
 * The games' packs come while Python starts, when the line would otherwise be idle.
 * Not every browser lets a waiting import ask the offline copy, so then every pack is read first.
 * @param {boolean} offline
 */
export async function loadPython(offline) {
  checkBrowser();
  const parts = await ingredients(offline);
  const starting = started(parts);
  const installing = install(starting, offline ? [...GAME_PACKS, ...SPARE_PACKS] : GAME_PACKS);
  const python = await starting;
  // Packs that came while Python was busy need a moment to be put in place.
  const moment = new Promise((resolve) => setTimeout(resolve, INSTALLING));
  await (offline ? installing : Promise.race([installing, moment]));
  python.registerJsModule("page", {
    fetchPack: (/** @type {string} */ pack) =>
      python.FS.writeFile(`/packs/${pack}`, fetchPackNow(pack)),
  });
  return python;
}
