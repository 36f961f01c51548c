// What a screen reader gets: the news, the screen in words, and a button for each thing to tap.

import { element, place } from "./dom.js";

/** @import { Buttons } from "./types.js" */

const NEWS_KEPT = 20; // reports
const FEW_CHANGES = 6; // buttons

const news = element("news", HTMLElement);
const words = element("words", HTMLElement);
export const buttons = element("buttons", HTMLElement);

/** @type {WeakMap<Element, string[]>} */
const linesOf = new WeakMap();

/** @type {(tag: string, textContent: string) => HTMLElement} */
const holding = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

/**
 * Replaces a section's contents in one step. Orca drops the news if it comes in a flood of changes.
 * @type {(section: HTMLElement, children: HTMLElement[]) => void}
 */
function refill(section, children) {
  const holder = document.createElement("div");
  holder.append(...children);
  section.replaceChildren(holder);
}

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
  const before = [...words.querySelectorAll("p")].map((line) => line.textContent ?? "");
  const gone = before.filter((line) => !lines.includes(line));
  for (const report of [...news.children]) {
    if (linesOf.get(report)?.some((line) => gone.includes(line))) report.remove();
  }
  refill(
    words,
    lines.map((line) => holding("p", line)),
  );
}

/**
 * While few of them change, buttons are used again, so that a screen reader keeps its place.
 * @param {Buttons} offered
 */
export function offer({ scale, list }) {
  let old = [...buttons.querySelectorAll("button")];
  const renamed = list.filter(([label], number) => old[number]?.textContent !== label);
  if (!old.length || renamed.length + Math.max(old.length - list.length, 0) > FEW_CHANGES) {
    old = [];
    refill(buttons, []);
  }
  for (const spare of old.slice(list.length)) spare.remove();
  list.forEach(([label, ...box], number) => {
    const button = old[number] ?? document.createElement("button");
    if (button.textContent !== label) Object.assign(button, { textContent: label, tabIndex: -1 });
    place(
      button,
      box.map((side) => side * scale),
    );
    if (!button.isConnected) buttons.firstElementChild?.append(button);
  });
}
