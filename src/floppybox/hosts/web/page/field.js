// A real text input over the one in the picture: it brings a phone's keyboard, and input methods.

import { element, place } from "./dom.js";
import { game } from "./screen.js";

/** @import { Field } from "./types.js" */

const LEAST_SIZE = 16; // an iPhone zooms in on an input with smaller letters
const FOCUS_SETTLES = 2000; // milliseconds

export const form = element("form", HTMLFormElement);
export const input = element("field", HTMLInputElement);
export const touchScreen = matchMedia("(pointer: coarse)");

let inUse = false;
let hiding = 0;
let composing = false;
let suggestion = false; // the text is to be replaced by whatever is typed
let selected = false; // as last shown: an answer that is refused becomes selected as it stands

input.addEventListener("compositionstart", () => {
  composing = true;
});
input.addEventListener("compositionend", () => {
  composing = false;
});
// The tap that brings the keyboard also puts the caret somewhere.
input.addEventListener("click", selectSuggestion);

function selectSuggestion() {
  if (suggestion) input.select();
  suggestion = false;
}

export const typing = () => document.activeElement === input;

export const hasField = () => inUse;

/** A screen reader loses its place if the field vanishes before it has seen the focus leave. */
function putAway() {
  inUse = false;
  if (typing()) game.focus({ preventScroll: true });
  form.classList.add("unseen");
  hiding = setTimeout(() => {
    form.hidden = true;
  }, FOCUS_SETTLES);
}

/** @param {Field | null} field */
export function showField(field) {
  if (!field) {
    if (inUse) putAway();
    return;
  }
  const appears = !inUse;
  inUse = true;
  clearTimeout(hiding);
  form.hidden = false;
  form.classList.remove("unseen");
  place(input, field.box);
  Object.assign(input.style, {
    fontSize: `${Math.max(field.size, LEAST_SIZE)}px`,
    backgroundColor: field.back,
    color: field.ink,
    caretColor: field.accent,
  });
  const fresh =
    appears || input.value !== field.text || input.getAttribute("aria-label") !== field.label;
  input.setAttribute("aria-label", field.label);
  input.maxLength = field.limit;
  input.classList.toggle("filled", field.text !== "");
  // A phone's keyboard composes every word, and must still be emptied when a guess is taken.
  if (input.value !== field.text && !(composing && field.text)) input.value = field.text;
  // On a touch screen the keyboard would hide the game, so it waits for a tap on the field.
  if (appears && !touchScreen.matches) input.focus({ preventScroll: true });
  suggestion = field.selected && (fresh || suggestion || !selected);
  selected = field.selected;
  if (typing()) selectSuggestion();
}
