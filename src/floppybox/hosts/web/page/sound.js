// Plays the tunes of ui/sound.py.

/** @import { Tune } from "./types.js" */

// As loud as in the window, with room for a chord.
const LOUDNESS = { sine: 0.55, triangle: 0.55, square: 0.28, noise: 0.55 };
const ATTACK = 0.003; // seconds; a sudden start would click
const NOISE_HERTZ = 500; // the note at which the noise plays as it was made
const NOISE_RATE = 8000;

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;
/** @type {GainNode | undefined} */
let master;
let level = 0;
let resting = 0;
let quietAt = 0;

/** A browser lets a page sound only after a key or a tap, and only from within that event. */
export function allowSound() {
  if (!level || !globalThis.AudioContext) return;
  if (!audio) {
    audio = new AudioContext();
    master = new GainNode(audio, { gain: level });
    master.connect(audio.destination);
  }
  audio.resume().catch(() => {});
  restLater(audio);
}

/** @param {number} volume from 0 to 1; it also changes a tune that is playing */
export function setVolume(volume) {
  level = volume;
  if (master) master.gain.value = volume;
}

/**
 * A running context keeps the sound card, and a phone's battery, busy.
 * @param {AudioContext} context
 */
function restLater(context) {
  clearTimeout(resting);
  const seconds = Math.max(quietAt - context.currentTime, 0) + 5;
  resting = setTimeout(() => context.suspend().catch(() => {}), 1000 * seconds);
}

/** @type {(context: AudioContext, wave: Tune["wave"], hertz: number) => AudioScheduledSourceNode} */
function voice(context, wave, hertz) {
  if (wave !== "noise") return new OscillatorNode(context, { type: wave, frequency: hertz });
  if (!noise) {
    noise = context.createBuffer(1, NOISE_RATE, NOISE_RATE);
    const samples = Float32Array.from({ length: NOISE_RATE }, () => 2 * Math.random() - 1);
    noise.copyToChannel(samples, 0);
  }
  const playbackRate = hertz / NOISE_HERTZ;
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true, playbackRate });
}

/** @param {Tune} tune */
export function play({ notes, wave, volume }) {
  if (!audio || !master) return;
  audio.resume().catch(() => {});
  for (const [start, seconds, hertz] of notes) {
    const [from, to] = [audio.currentTime + start, audio.currentTime + start + seconds];
    const [source, fader] = [voice(audio, wave, hertz), new GainNode(audio, { gain: 0 })];
    fader.gain.setValueAtTime(0, from);
    fader.gain.linearRampToValueAtTime(volume * LOUDNESS[wave], from + ATTACK);
    fader.gain.linearRampToValueAtTime(0, to);
    source.connect(fader).connect(master);
    source.start(from);
    source.stop(to);
    quietAt = Math.max(quietAt, to);
  }
  restLater(audio);
}
