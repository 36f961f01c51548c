// WebSockets, as match/online/connection.py uses them.

export class Sockets {
  /** The address of this site's server; empty if it has none. */
  server = "";
  /** Called when a socket has something to take. */
  wake = () => {};

  /** If the file cannot be had just now, the site's own address is the best guess. */
  async findServer() {
    const here = new URL("server.json", location.href);
    const { play } = await fetch(here, { signal: AbortSignal.timeout(3000) })
      .then((response) => response.json())
      .catch(() => ({ play: "play" }));
    this.server = play ? new URL(play, here).href : "";
  }

  /** @param {string} url */
  open(url) {
    return new Socket(url, () => this.wake());
  }
}

class Socket {
  ended = "";
  /** @type {string[]} */
  #incoming = [];
  /** @type {string[]} */
  #outgoing = [];
  /** @type {WebSocket | undefined} */
  #socket;

  /**
   * @param {string} url
   * @param {() => void} wake
   */
  constructor(url, wake) {
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.ended = "this page may not connect there";
      setTimeout(wake);
      return;
    }
    this.#socket.onopen = () => {
      for (const text of this.#outgoing.splice(0)) this.send(text);
    };
    this.#socket.onmessage = ({ data }) => {
      this.#incoming.push(typeof data === "string" ? data : "");
      wake();
    };
    this.#socket.onclose = () => {
      this.ended = "there is no connection";
      wake();
    };
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
    else this.#outgoing.push(text);
  }

  take() {
    return this.#incoming.splice(0);
  }

  close() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }
}
