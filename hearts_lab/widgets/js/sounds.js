// Quiet sounds for a card, a trick and the queen. They are made on the spot, so nothing is fetched.

/** @typedef {{trick?: unknown[], winner?: number, moment?: [string, string]}} Scene */

/** @type {AudioContext | undefined} */
let speakers; // A browser allows a page only a few.

/**
 * Plays a sound that dies away.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output - the source, or the last of its filters
 * @param {{loudness: number, seconds: number, delay?: number}} shape
 */
function fade(source, output, { loudness, seconds, delay = 0 }) {
  const { context } = source;
  const start = context.currentTime + delay;
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + seconds / 10);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  output.connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/**
 * Card on cloth is a short burst of noise.
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} seconds
 */
function rustle(context, frequency, seconds) {
  const buffer = context.createBuffer(1, context.sampleRate * seconds, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
  fade(noise, noise.connect(filter), { loudness: 0.3, seconds });
}

/**
 * @param {AudioContext} context
 * @param {number[]} frequencies
 */
function tune(context, frequencies) {
  for (const [place, frequency] of frequencies.entries()) {
    const note = new OscillatorNode(context, { type: "triangle", frequency });
    fade(note, note, { loudness: 0.12, seconds: 0.5, delay: 0.16 * place });
  }
}

/**
 * Makes the sound of whatever has changed between two scenes.
 * @param {Scene} before
 * @param {Scene} scene
 */
export function sound(before, scene) {
  const hasNewCard = Boolean(scene.trick?.length) && String(scene.trick) !== String(before.trick);
  const isSwept = before.winner !== undefined && scene.winner === undefined;
  const isTheQueen = scene.moment?.[0] === "queen" && before.moment?.[0] !== "queen";
  if (!hasNewCard && !isSwept && !isTheQueen) return;
  speakers ??= new AudioContext();
  void speakers.resume();
  if (hasNewCard) rustle(speakers, 1800, 0.07);
  if (isSwept) rustle(speakers, 900, 0.28);
  if (isTheQueen) tune(speakers, [220, 208, 147]);
}
