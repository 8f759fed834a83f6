// Buzzes and chimes when the player is wanted. An iPhone cannot buzz from a page.

import { recall } from "./memory.js";

const NOTES_HZ = [659, 988];
const NOTE_GAP_SECONDS = 0.12;
const RING_SECONDS = 0.5;
const BUZZ_MS = [90, 60, 90];

/** @type {AudioContext | undefined} */
let sound;

/** A browser lets a page make a sound only once it has been touched. */
export function allowSoundOnTouch() {
  addEventListener("click", () => {
    if (!("AudioContext" in window)) return;
    sound ??= new AudioContext();
    sound.resume();
  });
}

export function chime() {
  navigator.vibrate?.(BUZZ_MS);
  if (sound?.state !== "running" || recall("quiet")) return;
  for (const [number, frequency] of NOTES_HZ.entries()) {
    const start = sound.currentTime + number * NOTE_GAP_SECONDS;
    const note = new OscillatorNode(sound, { type: "triangle", frequency });
    const loudness = new GainNode(sound);
    loudness.gain.setValueAtTime(0.25, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(loudness).connect(sound.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  }
}
