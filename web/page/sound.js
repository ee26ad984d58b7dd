// Sounds are fetched after the first gesture. One that cannot be played now is dropped, never
// queued, so there is no burst when a hidden tab comes back.

import { tell } from "./transfer.js";

const NAMES = "{{sounds}}".split(" ");
const MILLISECONDS_LATE_AT_MOST = 200;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const buffers = new Map();
let hasApologised = false;

export function waitForGesture() {
  // Some browsers find their voices only once they have been asked for them.
  window.speechSynthesis?.getVoices();
  for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
    addEventListener(type, allowSound, { capture: true });
  }
}

/** Not every key or touch counts as a gesture, and a phone call suspends the sound again. */
export function allowSound() {
  if (navigator.userActivation?.isActive === false || !window.AudioContext) return;
  if (!context) {
    context = new AudioContext();
    for (const name of NAMES) load(context, name);
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

/**
 * @param {string} name
 * @param {number} volume From 0 to 1.
 * @param {number} playbackRate
 */
export async function playSound(name, volume, playbackRate) {
  if (!context || document.hidden) return;
  const asked = performance.now();
  const buffer = await load(context, name);
  const isLate = performance.now() - asked > MILLISECONDS_LATE_AT_MOST;
  if (!buffer || isLate || context.state !== "running") return;
  const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}

/**
 * A sound that fails to come is asked for again when it is next wanted.
 * @param {AudioContext} context
 * @param {string} name
 */
function load(context, name) {
  const buffer =
    buffers.get(name) ??
    fetch(new URL(`sounds/${name}.wav`, import.meta.url))
      .then((response) => response.arrayBuffer())
      .then((bytes) => context.decodeAudioData(bytes))
      .catch(() => void buffers.delete(name));
  buffers.set(name, buffer);
  return buffer;
}

/**
 * Only a voice on this device will do, because any other sends the words to its maker.
 * @param {string} line An empty one is silence.
 */
export function speak(line) {
  window.speechSynthesis?.cancel();
  if (!line || navigator.userActivation?.hasBeenActive === false) return;
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang),
  );
  const voice = voices.find((voice) => voice.default) ?? voices[0];
  if (voice) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice }));
  else if (!hasApologised) tell("web.no-voice");
  hasApologised ||= !voice;
}
