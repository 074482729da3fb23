/** Quiet sounds, made on the spot, and the vibrations that go with them. */

import { playback } from "./motion.js";
import { settings } from "../lib/settings.js";

/** Notes in hertz, one after another; how long each rings, in seconds; and a vibration, in milliseconds on and off. */
const SOUNDS = {
  tap: { notes: [880], seconds: 0.03, vibration: [6] },
  card: { notes: [247], seconds: 0.08, vibration: [] },
  gain: { notes: [523, 659, 784], seconds: 0.22, vibration: [14] },
  miss: { notes: [294, 262], seconds: 0.18, vibration: [] },
  turn: { notes: [587, 880], seconds: 0.4, vibration: [25, 70, 25] },
  win: { notes: [523, 659, 784, 1047], seconds: 0.7, vibration: [25, 50, 25, 50, 70] },
  end: { notes: [440, 349], seconds: 0.6, vibration: [40] },
};
const VOLUME = 0.06;
const SECONDS_APART = 0.09;

export const canVibrate = "vibrate" in navigator;

/** @type {AudioContext | undefined} */
let audio;
let hasBeenTouched = false;

// Browsers allow neither before the first tap or key, and Safari wakes audio only during one.
for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, { capture: true });

function wake() {
  hasBeenTouched = true;
  if (settings.sound && audio?.state !== "running") (audio ??= new AudioContext()).resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!hasBeenTouched || playback.skipping) return;
  const { notes, seconds, vibration } = SOUNDS[name];
  if (settings.vibration && canVibrate && vibration.length > 0) navigator.vibrate(vibration);
  // Notes given to sleeping audio would all sound at once when it woke.
  if (!settings.sound || audio?.state !== "running") return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * SECONDS_APART;
    const [tone, volume] = [
      new OscillatorNode(audio, { type: "triangle", frequency }),
      new GainNode(audio, { gain: 0 }),
    ];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
