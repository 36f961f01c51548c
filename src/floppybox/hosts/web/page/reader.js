// What a screen reader gets: the news, the screen in words, and a button for each thing to tap.

import { element, place } from "./dom.js";

/** @import { Buttons } from "./types.js" */

const NEWS_KEPT = 20;

const news = element("news", HTMLElement);
const words = element("words", HTMLElement);
export const buttons = element("buttons", HTMLElement);

/** @param {string} textContent */
const paragraph = (textContent) => Object.assign(document.createElement("p"), { textContent });

/** @param {string[]} lines */
export function announce(lines) {
  news.append(paragraph(lines.join(" ")));
  if (news.childElementCount > NEWS_KEPT) news.firstElementChild?.remove();
}

/** @param {string[]} lines */
export function describe(lines) {
  words.replaceChildren(...lines.map(paragraph));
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
