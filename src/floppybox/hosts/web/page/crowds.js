// Each call to a canvas costs more than a small figure's pixels, so neighbours are drawn as one.

const CROWD = 60; // fewer are drawn one by one
const LONGEST_ROW = 4;
const ROUNDING = 0.01;

/**
 * `starts[n]` has the x and y of each figure that has n more to its right, `pitch` apart.
 * @typedef {{ pitch: number, starts: ArrayLike<number>[] }} Rows
 */

/** @type {WeakMap<Float32Array, Rows>} */
const known = new WeakMap();

/** @type {(centres: Float32Array, width: number) => Rows} */
export function inRows(centres, width) {
  if (centres.length < 2 * CROWD) return { pitch: 0, starts: [centres] };
  const rows = known.get(centres) ?? gathered(centres, width);
  known.set(centres, rows);
  return rows;
}

/** @type {(centres: Float32Array, width: number) => Rows} */
function gathered(centres, width) {
  /** @type {number[][]} */
  const starts = [];
  let pitch = 0;
  /** Whether the next figure is beside this one, as the first such pair was. @param {number} i */
  const touches = (i) => {
    const gap = centres[i + 2] - centres[i];
    if (centres[i + 3] !== centres[i + 1] || gap <= 0 || gap > width + ROUNDING) return false;
    pitch ||= gap;
    return Math.abs(gap - pitch) < ROUNDING;
  };
  for (let i = 0; i < centres.length; ) {
    let more = 0;
    while (more + 1 < LONGEST_ROW && touches(i + 2 * more)) more++;
    starts[more] ??= [];
    starts[more].push(centres[i], centres[i + 1]);
    i += 2 * (more + 1);
  }
  return { pitch, starts };
}
