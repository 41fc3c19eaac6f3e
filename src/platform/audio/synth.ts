import { getStepCount, parseNotes, type Track, type NoteSequence } from './note-sequence';

const SAMPLE_RATE = 32_000;
const ATTACK_SECONDS = 0.002;
const RELEASE_SECONDS = 0.02;

/** Longer sequences are scheduled one track per task, or they would block a slow phone for several frames. */
const MAX_SYNCHRONOUS_STEPS = 64;

let noiseBuffer: AudioBuffer | undefined;

function createNoiseSource(context: BaseAudioContext): AudioBufferSourceNode {
  if (!noiseBuffer) {
    noiseBuffer = new AudioBuffer({ length: SAMPLE_RATE / 2, sampleRate: SAMPLE_RATE });
    noiseBuffer.copyToChannel(
      new Float32Array(noiseBuffer.length).map(() => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(context, { buffer: noiseBuffer, loop: true });
}

/** Uses one source node for the whole track, so the size of the graph is independent of the note count. */
function scheduleTrack(
  context: BaseAudioContext,
  track: Track,
  stepSeconds: number,
  totalStepCount: number,
): void {
  const [{ wave, volume, decay, slide, cutoff = SAMPLE_RATE / 4 }] = track;
  const source = wave === 'noise' ? createNoiseSource(context) : new OscillatorNode(context, { type: wave });
  const filter = new BiquadFilterNode(context, {
    type: wave === 'noise' ? 'bandpass' : 'lowpass',
    frequency: cutoff,
  });
  const pitch = source instanceof OscillatorNode ? source.frequency : filter.frequency;
  const amplifier = new GainNode(context, { gain: 0 });
  source.connect(filter).connect(amplifier).connect(context.destination);
  source.start();

  for (const { startStep, stepCount, frequencyHz } of parseNotes(track, totalStepCount)) {
    const startTime = startStep * stepSeconds;
    const durationSeconds = stepCount * stepSeconds;
    const releaseTime = startTime + durationSeconds * 0.9;
    pitch.setValueAtTime(frequencyHz, startTime);
    if (slide) pitch.exponentialRampToValueAtTime(frequencyHz * 2 ** (slide / 12), releaseTime);
    amplifier.gain.setTargetAtTime(volume, startTime, ATTACK_SECONDS);
    amplifier.gain.setTargetAtTime(0, startTime + Math.min(ATTACK_SECONDS * 4, durationSeconds / 2), decay);
    amplifier.gain.setTargetAtTime(0, releaseTime, Math.min(decay, RELEASE_SECONDS));
  }
}

export function getDurationSeconds(sequence: NoteSequence): number {
  return getStepCount(sequence) * sequence.stepSeconds;
}

/** Renders `sequence` to a buffer off the main thread, so that playback needs no timers. */
export async function renderSequence(sequence: NoteSequence): Promise<AudioBuffer> {
  const stepCount = getStepCount(sequence);
  const sampleCount = Math.ceil((stepCount * sequence.stepSeconds + RELEASE_SECONDS * 5) * SAMPLE_RATE);
  const context = new OfflineAudioContext(1, sampleCount, SAMPLE_RATE);
  for (const track of sequence.tracks) {
    scheduleTrack(context, track, sequence.stepSeconds, stepCount);
    if (stepCount > MAX_SYNCHRONOUS_STEPS) await new Promise((resolve) => setTimeout(resolve));
  }
  return context.startRendering();
}
