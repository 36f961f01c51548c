// Joins the page to the program, once Python has started.

import { listenToControllers } from "./controllers.js";
import { listenToFiles, listenToKeys, listenToPointers } from "./events.js";
import { lastGame, listenToBack } from "./history.js";
import { Host } from "./host.js";
import { canvas, firstFrame, game } from "./screen.js";
import { size, watchRoom } from "./viewport.js";

/** @import { Shelf } from "./shelf.js" */
/** @import { Sockets } from "./sockets.js" */
/** @import { Locker } from "./storage.js" */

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
  // A new address takes the focus to the document, where a screen reader would keep the keys.
  if (document.activeElement === document.body) game.focus();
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
  addEventListener("hashchange", ({ newURL }) => new URL(newURL).hash && followAddress(host));
  listenToBack(() => host.act((bridge) => bridge.go_back()));
  followAddress(host);
  shelf.close((label) => host.act((bridge) => bridge.choose(label)));
  await firstFrame;
}
