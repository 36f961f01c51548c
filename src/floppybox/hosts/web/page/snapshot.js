// Python's memory as it is once the program is imported, kept so that later visits skip that work.
// It lies in the cache that sw.js has for this build, and is deleted with it.

const NAME = "snapshot";
const TOO_LARGE = 31 * 2 ** 20; // Pyodide cannot restore more than the 30 MB that it starts with

// The memory holds what Pyodide found this browser able to do.
const address = `${NAME}?${encodeURIComponent(navigator.userAgent)}`;
const cacheName = `floppybox ${new URL(".", location.href)} ${document.body.dataset.build}`;

/** @type {Uint8Array | undefined} */
let taken;

export async function keptSnapshot() {
  try {
    return await (await caches.match(address, { cacheName }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export async function dropSnapshot() {
  taken = undefined;
  if (await caches.has(cacheName)) await (await caches.open(cacheName)).delete(address);
}

/** @param {import("pyodide").PyodideAPI} python */
export function takeSnapshot(python) {
  try {
    taken = python.makeMemorySnapshot();
  } catch (error) {
    console.warn(error); // such as too little memory; later visits then start as this one did
  }
}

/**
 * The zeros at the end are left off, since fresh memory has them too.
 * @param {Promise<unknown>} offlineCopy
 */
export async function keepSnapshot(offlineCopy) {
  const memory = taken;
  taken = undefined;
  await offlineCopy;
  if (!memory || memory.length > TOO_LARGE) return;
  const words = new Int32Array(memory.buffer);
  let end = words.length;
  while (!words[end - 1]) end--;
  const cache = await caches.open(cacheName);
  await cache.delete(NAME, { ignoreSearch: true });
  await cache.put(address, new Response(new Blob([words.slice(0, end)])));
}
