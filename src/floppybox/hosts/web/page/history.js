// The tab's history: the game that a reload comes back to, and the browser's Back button.
//
// Once the player has left the shelf there are two entries. Back goes from the inner to the outer,
// which closes one screen, and the inner entry is then made again if any are still open.

/** @import { Place } from "./types.js" */

const bare = () => location.pathname + location.search;

/** @returns {string} the game that was on the screen when this entry was last used */
export function lastGame() {
  const { state } = history;
  return typeof state === "string" ? state : (state?.game ?? ""); // earlier releases kept a string
}

/** @param {Place} place */
export function remember({ game, linked, onShelf }) {
  const address = linked ? location.href : bare();
  if (history.state?.inner) {
    history.replaceState({ game, inner: true }, "", address);
  } else if (onShelf) {
    history.replaceState(null, "", address);
  } else {
    history.replaceState({ outer: true }, "", bare());
    history.pushState({ game, inner: true }, "", address);
  }
}

/** After a failure, so that a reload does not lead straight back into it. */
export function forgetGame() {
  history.replaceState(null, "", bare());
}

/** @param {() => boolean | undefined} goBack closes a screen, and says whether there was one */
export function listenToBack(goBack) {
  addEventListener("popstate", ({ state }) => {
    if (state?.outer && !goBack()) history.back();
  });
}
