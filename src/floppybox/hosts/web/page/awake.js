// Keeps a phone's screen on while it waits at a table. Plain HTTP has no Wake Lock.

let wanted = false;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} awake */
export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew() {
  lock?.then((held) => held?.release());
  lock = undefined;
  // A browser may refuse, as on a low battery. The screen then sleeps as usual.
  if (wanted && !document.hidden) {
    lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}

// A page that goes out of sight loses its lock.
document.addEventListener("visibilitychange", renew);
