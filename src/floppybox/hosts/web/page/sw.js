// Keeps the site for use offline. The builder fills in BUILD and FILES.

const BUILD = "$build";
const FILES = "$files".split(" ");
const PATIENCE = 3000; // milliseconds to wait for the network before using the kept page

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
const family = `floppybox ${home} `; // other sites on this origin have caches of their own
const cacheName = family + BUILD;

/** If any file fails, so does the install, and the last build stays. */
async function install() {
  const [page, manifest] = await Promise.all(
    ["index.html", "manifest.json"].map((name) => fetch(name, { cache: "reload" })),
  );
  const text = await page.clone().text();
  const folders = new Set(FILES.map((name) => name.split("/")[0]));
  if (!manifest.ok || ![...folders].every((folder) => text.includes(folder))) {
    throw new Error("the host is still serving the page of another build");
  }
  const cache = await caches.open(cacheName);
  await Promise.all(
    FILES.map(async (name) => {
      const unchanged = await caches.match(name);
      await (unchanged ? cache.put(name, unchanged) : cache.add(name));
    }),
  );
  await cache.put("manifest.json", manifest);
  await cache.put(home, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The network comes first, so that a new build is used at the first visit after it is published.
 * @param {Request} request
 */
async function page(request) {
  const kept = await caches.match(home, { cacheName });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  const sound = fresh.then((response) => (response.status < 400 ? response : kept));
  return Promise.race([sound.catch(() => kept), late]);
}

/** @param {Request} request */
async function file(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const name = event.request.url.split(/[?#]/)[0].replace(home, "");
  if (name === "" || name === "index.html") event.respondWith(page(event.request));
  else if (name === "manifest.json" || FILES.includes(name)) event.respondWith(file(event.request));
});
