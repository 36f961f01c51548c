// Asks Python for frames when they are due, and does nothing at all in between.

import { stayAwake } from "./awake.js";
import { showFailure } from "./cover.js";
import { showField } from "./field.js";
import { forgetGame, remember } from "./history.js";
import { announce, describe, offer } from "./reader.js";
import { run } from "./requests.js";
import { show } from "./screen.js";
import { play, setVolume } from "./sound.js";
import { size, slide } from "./viewport.js";

/** @import { Bridge, Errand, Reply } from "./types.js" */

const HIDDEN_FRAME = 500; // milliseconds

export class Host {
  /** A browser runs no errand for a finger until it has lifted. */
  fingerDown = false;
  /** @type {Errand[]} */
  #errands = [];
  #bridge;
  #broken = false;
  #animation = 0;
  #timer = 0;
  #thinking = false;
  #atTable = false;
  #thoughts = new MessageChannel(); // unlike a timer, a message comes without delay

  /** @param {Bridge} bridge */
  constructor(bridge) {
    this.#bridge = bridge;
    this.#thoughts.port1.onmessage = () => this.#think();
  }

  /**
   * Pass an event on, and show what follows with the next frame.
   * @template T
   * @param {(bridge: Bridge) => T} event
   */
  tell(event) {
    this.#soon();
    return this.#guarded(event);
  }

  /**
   * Pass an event on, and show what follows before the next event can come.
   * @template T
   * @param {(bridge: Bridge) => T} event
   */
  act(event) {
    const answer = this.#guarded(event);
    this.frame();
    return answer;
  }

  /** @param {string} text */
  warn = (text) => this.act((bridge) => bridge.warn(text));

  frame() {
    cancelAnimationFrame(this.#animation);
    clearTimeout(this.#timer);
    this.#animation = 0;
    this.#guarded((bridge) => this.#obey(JSON.parse(bridge.frame())));
  }

  /**
   * @template T
   * @param {(bridge: Bridge) => T} work
   */
  #guarded(work) {
    try {
      return this.#broken ? undefined : work(this.#bridge);
    } catch (error) {
      this.#fail(error);
      return undefined;
    }
  }

  #painted = () => this.#guarded((bridge) => bridge.painted());

  /** @param {unknown} error */
  #fail = (error) => {
    this.#broken = true;
    if (error instanceof Error && "type" in error && error.type === "MissingPack") {
      showFailure("A part of Floppybox did not arrive. Check your connection, and then reload.");
      return;
    }
    forgetGame();
    showFailure("Something went wrong. If a game was under way, the shelf will offer it.", error);
  };

  /** @param {Reply} reply */
  #obey(reply) {
    if (reply.frame) show(reply.frame, size.width, this.#painted, this.#fail);
    if (reply.field !== undefined) showField(reply.field);
    if (reply.field) slide();
    if (reply.buttons) offer(reply.buttons);
    if (reply.words) describe(reply.words);
    if (reply.news.length) announce(reply.news);
    if (reply.title) document.title = reply.title;
    if (reply.place) remember(reply.place);
    if (reply.volume !== undefined) setVolume(reply.volume);
    for (const tune of reply.tunes) play(tune);
    this.#errands.push(...reply.errands);
    if (!this.fingerDown) for (const errand of this.#errands.splice(0)) run(errand, this.warn);
    this.#atTable = reply.atTable ?? this.#atTable;
    stayAwake(this.#atTable);
    if (reply.wake === 0) this.#soon();
    else if (reply.wake) this.#timer = setTimeout(() => this.#soon(), 1000 * reply.wake);
    if (reply.busy && !this.#thinking) this.#thinkSoon();
  }

  /** A hidden tab gets no animation frames, so everything stops there but a game with others. */
  #soon() {
    if (document.hidden && this.#atTable) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.frame(), HIDDEN_FRAME);
    }
    this.#animation ||= requestAnimationFrame(() => this.frame());
  }

  #thinkSoon() {
    this.#thinking = true;
    this.#thoughts.port2.postMessage(null);
  }

  #think() {
    this.#thinking = false;
    if (!document.hidden && this.tell((bridge) => bridge.tick())) this.#thinkSoon();
  }
}
