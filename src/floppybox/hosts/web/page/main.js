// Starts the page.

import { showFailure } from "./cover.js";
import { loadFonts, loadPython } from "./loading.js";
import { fetchShelf, Shelf } from "./shelf.js";
import { keepSnapshot } from "./snapshot.js";
import { Sockets } from "./sockets.js";
import { Locker } from "./storage.js";

const shelf = new Shelf();

async function start() {
  const locker = new Locker();
  const sockets = new Sockets();
  // Python will show something else to a player who has a link, or has anything stored.
  const offline = Boolean(offlineCopy());
  const firstVisit = !location.hash && !locker.starting("file:").length && !offline;
  if (firstVisit) await beginShelf();
  const later = document.body.dataset.modules?.split(" ") ?? [];
  const [python, { play }] = await Promise.all([
    loadPython(offline),
    import("./play.js"),
    ...later.map((name) => import(`./${name}`)), // at once, or each would wait for its importer
    locker.open(),
    sockets.findServer(),
  ]);
  await play(python, locker, sockets, shelf);
}

/** The drawn shelf has the line to itself, and is then painted while Python is fetched. */
async function beginShelf() {
  try {
    const [drawn] = await Promise.all([fetchShelf(), loadFonts()]);
    setTimeout(() => shelf.show(drawn).catch(console.warn));
  } catch (error) {
    console.warn(error); // the progress bar shows instead
  }
}

function offlineCopy() {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null;
  }
}

/** Where there is no service worker (on plain http, or with storage blocked) play is online. */
async function keepOffline() {
  await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
  await navigator.serviceWorker.ready;
}

start().then(
  () => keepSnapshot(keepOffline()).catch(() => {}),
  (error) => {
    shelf.close();
    showFailure("Floppybox could not be loaded.", error);
  },
);
