// Sounds are fetched after the first gesture. One that cannot be played now is dropped, never
// queued, so there is no burst when a hidden tab comes back.

import { allowMusic } from "./music.js";
import { tell } from "./transfer.js";

const NAMES = "{{sounds}}".split(" ");
const MILLISECONDS_LATE_AT_MOST = 200;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<string, Promise<AudioBuffer | undefined>>} */
const buffers = new Map();
/** The languages for which the player has been told that there is no voice. */
const apologies = new Set();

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
    allowMusic(context);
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
  const language = document.documentElement.lang;
  const voice = localVoice(language);
  if (voice) {
    const lang = tagOf(voice);
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang }));
  } else if (!apologies.has(language)) {
    apologies.add(language);
    tell("web.no-voice");
  }
}

/** Android writes `de_DE`. */
const tagOf = (/** @type {SpeechSynthesisVoice} */ voice) => voice.lang.replaceAll("_", "-");

/**
 * The system's own choice, or else one with the player's accent.
 * @param {string} language
 */
function localVoice(language) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && tagOf(voice).split("-")[0] === language.split("-")[0],
  );
  const familiar = voices.find((voice) => navigator.languages.includes(tagOf(voice)));
  return voices.find((voice) => voice.default) ?? familiar ?? voices[0];
}
