// Starts the page.

import { showFailure } from "./cover.js";
import { listenToFiles, listenToKeys, listenToPointers } from "./events.js";
import { Host } from "./host.js";
import { fetchOtherPacks, loadFonts, loadPython } from "./loading.js";
import { canvas, firstFrame } from "./screen.js";
import { Shelf } from "./shelf.js";
import { keepSnapshot } from "./snapshot.js";
import { Sockets } from "./sockets.js";
import { Locker } from "./storage.js";
import { size, watchRoom } from "./viewport.js";

const shelf = new Shelf();

/** @type {(host: Host, locker: Locker) => void} */
function watchSight(host, locker) {
  const hidden = () => host.tell((bridge) => bridge.hidden());
  const shown = () => host.tell((bridge) => bridge.shown());
  addEventListener("blur", hidden);
  document.addEventListener("visibilitychange", () => (document.hidden ? hidden() : shown()));
  addEventListener("focus", async () => {
    if (await locker.catchUp()) host.tell((bridge) => bridge.refresh());
  });
  canvas.addEventListener("contextrestored", shown);
}

/** @param {Host} host */
function followAddress(host) {
  const place = typeof history.state === "string" ? history.state : "";
  host.act((bridge) => bridge.follow(location.hash.slice(1), place));
}

async function start() {
  const locker = new Locker();
  const sockets = new Sockets();
  // Python will show something else to a player who has a link, or has anything stored.
  const offline = Boolean(offlineCopy());
  const firstVisit = !location.hash && !locker.starting("file:").length && !offline;
  if (firstVisit) await shelf.show(loadFonts()).catch(() => {}); // it has the line to itself
  const [python] = await Promise.all([loadPython(offline), locker.open(), sockets.findServer()]);
  await locker.catchUp();
  const address = location.href.split("#")[0];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { Bridge } = python.pyimport("floppybox.hosts.web.bridge");
  const bridge = Bridge.callKwargs(locker, address, still, { sockets });
  const host = new Host(bridge);
  sockets.wake = () => host.frame(); // at once, since the tab may be hidden
  Object.assign(globalThis, { floppybox: { python, bridge, host } }); // for the console and tests

  canvas.focus();
  watchRoom(() => host.tell((bridge) => bridge.resize(size.width, size.height)));
  watchSight(host, locker);
  listenToKeys(host);
  listenToPointers(host);
  listenToFiles(host, (bytes) => python.toPy(bytes));
  addEventListener("hashchange", () => followAddress(host));
  followAddress(host);
  shelf.close((label) => host.act((bridge) => bridge.choose(label)));
  await firstFrame;
  await fetchOtherPacks(python);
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
