// localStorage, as storage.py uses it. Each tab holds a lock while it lives, so that the claims of
// one that has crashed can be told from the rest.

const PREFIX = "floppybox.1:"; // with the version of the layout

export class Locker {
  tab = crypto.getRandomValues(new Uint32Array(2)).join("-");

  #changed = false;

  /** Resolves once other tabs can see that this one is alive. */
  open() {
    addEventListener("storage", () => {
      this.#changed = true;
    });
    addEventListener("pagehide", () => this.#dropClaims((tab) => tab === this.tab));
    return new Promise((opened) => {
      const hold = () => new Promise(() => opened(undefined));
      if (navigator.locks) navigator.locks.request(PREFIX + this.tab, hold).catch(opened);
      else opened(undefined);
    });
  }

  /**
   * Drop the claims of dead tabs. Without locks (on plain http) every other tab counts as dead,
   * which storage.py makes safe. Resolves to whether other tabs have changed anything.
   */
  async catchUp() {
    const suspects = new Set(this.starting("claim:").map((key) => this.get(key)));
    suspects.delete(this.tab);
    const locks = await navigator.locks?.query().catch(() => undefined);
    for (const lock of locks?.held ?? []) suspects.delete(lock.name?.slice(PREFIX.length));
    this.#dropClaims((tab) => suspects.has(tab));
    const changed = this.#changed || suspects.size > 0;
    this.#changed = false;
    return changed;
  }

  /** @param {(tab: string | undefined) => boolean} gone */
  #dropClaims(gone) {
    for (const key of this.starting("claim:")) if (gone(this.get(key))) this.remove(key);
  }

  /** @param {string} key */
  get(key) {
    return unlessBlocked(() => localStorage.getItem(PREFIX + key)) ?? undefined;
  }

  /**
   * @param {string} key
   * @param {string} value
   * @returns {string | undefined} why it could not be done
   */
  set(key, value) {
    try {
      localStorage.setItem(PREFIX + key, value);
      return undefined;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      return `The browser's storage is ${full ? "full" : "blocked"}.`;
    }
  }

  /** @param {string} key */
  remove(key) {
    unlessBlocked(() => localStorage.removeItem(PREFIX + key));
  }

  /** @param {string} start */
  starting(start) {
    const keys = unlessBlocked(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  }
}

/**
 * @template T
 * @param {() => T} use
 */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {Promise<boolean> | undefined} */
let answer;

/** Ask the browser, once, never to clear the storage. Resolves to whether it has agreed. */
export function askToKeep() {
  answer ??= navigator.storage?.persist?.().catch(() => false);
  return answer;
}

/** Note that the player is being warned that storage may be cleared. True the first time. */
export function firstWarning() {
  const told = `${PREFIX}told:may-be-cleared`;
  return unlessBlocked(() => {
    const first = localStorage.getItem(told) === null;
    localStorage.setItem(told, "yes");
    return first;
  });
}
