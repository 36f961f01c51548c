// Small things that several modules need.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @param {HTMLElement} thing
 * @param {number[]} box in CSS pixels
 */
export function place(thing, box) {
  const [left, top, width, height] = box.map((side) => `${side}px`);
  Object.assign(thing.style, { left, top, width, height });
}

/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}
