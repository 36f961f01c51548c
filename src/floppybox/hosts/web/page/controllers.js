// Game controllers. The Gamepad API has no events for buttons, so they are read in every frame,
// but only while one is plugged in.

import { allowSound } from "./sound.js";

/** @import { Host } from "./host.js" */

// In the order of the standard layout. The two gaps are presses on the sticks.
const NAMES = [
  ...["a", "b", "x", "y", "lb", "rb", "lt", "rt", "select", "start", "", ""],
  ...["up", "down", "left", "right"],
];
const STEPS = 10; // a stick's travel is rounded to so many, or its noise would never let Python rest

/** @returns {Gamepad[]} */
function pluggedIn() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return []; // some browsers have the API only on HTTPS
  }
}

/** @param {Host} host */
export function listenToControllers(host) {
  const down = NAMES.map(() => false);
  let tilt = [0, 0];
  let request = 0;

  function read() {
    const pads = pluggedIn();
    request = pads.length ? requestAnimationFrame(read) : 0;
    NAMES.forEach((name, number) => {
      const pressed = pads.some((pad) => pad.buttons[number]?.pressed);
      if (!name || pressed === down[number]) return;
      down[number] = pressed;
      allowSound();
      host.act((bridge) => bridge.controller_button(name, pressed));
    });
    const [x, y] = [0, 1].map((axis) => {
      const sum = pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0);
      return Math.round(sum * STEPS) / STEPS;
    });
    if (x !== tilt[0] || y !== tilt[1]) {
      tilt = [x, y];
      host.tell((bridge) => bridge.controller_stick(x, y));
    }
  }

  addEventListener("gamepadconnected", () => request || read());
  addEventListener("gamepaddisconnected", () => host.act((bridge) => bridge.controller_gone()));
  read();
}
