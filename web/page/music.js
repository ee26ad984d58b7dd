// Loops the music, which is fetched when it is first turned on.

import { fetchExtra } from "./offline.js";

const FADE_SECONDS = 0.3;

/** @type {AudioContext | undefined} */
let context;
let wantedGain = 0;
/** @type {Promise<AudioBuffer | undefined> | undefined} */
let piece;
/** @type {{ source: AudioBufferSourceNode, volume: GainNode, began: number } | undefined} */
let playing;
let secondsPlayed = 0;

/** @param {AudioContext} allowed The page may have one only after a gesture. */
export function allowMusic(allowed) {
  context = allowed;
  // A hidden tab has no frames, in which the game could turn it off.
  document.addEventListener("visibilitychange", follow);
  follow();
}

/** @param {number} gain Zero is off. */
export function setMusic(gain) {
  wantedGain = gain;
  follow();
}

const gainNow = () => (document.hidden ? 0 : wantedGain);

async function follow() {
  if (!context || (gainNow() === 0 && !playing)) return;
  const buffer = await load(context);
  const [gain, now] = [gainNow(), context.currentTime];
  if (!buffer) return;
  if (gain > 0 && !playing) {
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    playing = { source, volume: new GainNode(context, { gain: 0 }), began: now - secondsPlayed };
    source.connect(playing.volume).connect(context.destination);
    source.start(now, secondsPlayed % buffer.duration);
  }
  playing?.volume.gain.setTargetAtTime(gain, now, FADE_SECONDS / 5);
  if (gain === 0 && playing) {
    playing.source.stop(now + FADE_SECONDS);
    secondsPlayed = now - playing.began;
    playing = undefined;
  }
}

/**
 * After a failure it is asked for again when the volume next changes.
 * @param {AudioContext} context
 */
function load(context) {
  piece ??= fetchExtra("parlour.flac")
    .then((bytes) => context.decodeAudioData(bytes))
    .catch(() => (piece = undefined));
  return piece;
}
