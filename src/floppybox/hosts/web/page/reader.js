// What a screen reader gets: the news, the screen in words, and a button for each thing to tap.

import { element, place } from "./dom.js";

/** @import { Buttons } from "./types.js" */

const NEWS_KEPT = 20; // reports

const news = element("news", HTMLElement);
const words = element("words", HTMLElement);
export const buttons = element("buttons", HTMLElement);

/** @type {WeakMap<Element, string[]>} */
const linesOf = new WeakMap();

/** @type {(tag: string, textContent: string) => HTMLElement} */
const holding = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/** @param {string[]} lines */
export function announce(lines) {
  const report = holding("p", lines.join(" "));
  linesOf.set(report, lines);
  news.append(report);
  if (news.childElementCount > NEWS_KEPT) news.firstElementChild?.remove();
}

/**
 * What leaves the screen leaves the log too: it may be a hand that the next player must not read.
 * A report goes whole, since a screen reader would say again whatever was left of it.
 * @param {string[]} lines
 */
export function describe(lines) {
  const before = [...words.children].map((line) => line.textContent ?? "");
  const gone = before.filter((line) => !lines.includes(line));
  for (const report of [...news.children]) {
    if (linesOf.get(report)?.some((line) => gone.includes(line))) report.remove();
  }
  words.replaceChildren(...lines.map((line) => holding("p", line)));
}

/**
 * Buttons are used again, so that a screen reader keeps its place.
 * @param {Buttons} offered
 */
export function offer({ scale, list }) {
  const old = [...buttons.querySelectorAll("button")];
  for (const spare of old.slice(list.length)) spare.remove();
  list.forEach(([label, ...box], number) => {
    const button = old[number] ?? buttons.appendChild(document.createElement("button"));
    if (button.textContent !== label) Object.assign(button, { textContent: label, tabIndex: -1 });
    place(
      button,
      box.map((side) => side * scale),
    );
  });
}
