// Joins the page to the program, once Python has started.

import { listenToControllers } from "./controllers.js";
import { listenToFiles, listenToKeys, listenToPointers } from "./events.js";
import { typing } from "./field.js";
import { lastGame, listenToBack } from "./history.js";
import { Host } from "./host.js";
import { canvas, firstFrame, game } from "./screen.js";
import { size, watchRoom } from "./viewport.js";

/** @import { Shelf } from "./shelf.js" */
/** @import { Sockets } from "./sockets.js" */
/** @import { Locker } from "./storage.js" */

const NAVIGATION_SETTLES = 300; // milliseconds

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

/** After a new address Firefox reports no focus, and a screen reader would keep the keys. */
function focusAfresh() {
  if (typing()) return;
  game.blur();
  game.focus();
}

/** @param {Host} host */
function followAddress(host) {
  host.act((bridge) => bridge.follow(location.hash.slice(1), lastGame()));
}

/**
 * Resolves at the first frame.
 * @param {import("pyodide").PyodideAPI} python
 * @param {Locker} locker
 * @param {Sockets} sockets
 * @param {Shelf} shelf
 */
export async function play(python, locker, sockets, shelf) {
  await locker.catchUp();
  const address = location.href.split("#")[0];
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { Bridge } = python.pyimport("floppybox.hosts.web.bridge");
  const bridge = Bridge.callKwargs(locker, address, still, { sockets });
  const host = new Host(bridge);
  sockets.wake = () => host.frame(); // at once, since the tab may be hidden
  Object.assign(globalThis, { floppybox: { python, bridge, host } }); // for the console and tests

  game.focus();
  watchRoom(() => host.tell((bridge) => bridge.resize(size.width, size.height)));
  watchSight(host, locker);
  listenToKeys(host);
  listenToPointers(host);
  listenToControllers(host);
  listenToFiles(host, (bytes) => python.toPy(bytes));
  addEventListener("hashchange", ({ newURL }) => {
    if (!new URL(newURL).hash) return;
    followAddress(host);
    setTimeout(focusAfresh, NAVIGATION_SETTLES);
  });
  listenToBack(() => host.act((bridge) => bridge.go_back()));
  followAddress(host);
  shelf.close((label) => host.act((bridge) => bridge.choose(label)));
  await firstFrame;
}
