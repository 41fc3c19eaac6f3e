import type { NoteSequence } from './note-sequence';
import { suspendAudio, audioOutput, type AudioOutput } from './audio-output';
import { renderSequence, getDurationSeconds } from './synth';

/** A sound repeated within this interval is skipped, since it would only add volume. */
const MIN_REPEAT_INTERVAL_MS = 30;

interface Clip {
  ready: Promise<unknown>;
  buffer?: AudioBuffer;
  durationMs: number;
  playedAtMs: number;
}

const clipCache = new WeakMap<NoteSequence, Clip>();

/** Only the latest music clip is cached, since each takes megabytes. */
let currentMusic: { sequence: NoteSequence; clip: Clip; offsetSeconds: number } | undefined;

function renderClip(sequence: NoteSequence): Clip {
  const clip: Clip = {
    durationMs: 0,
    playedAtMs: -MIN_REPEAT_INTERVAL_MS,
    ready: renderSequence(sequence).then((buffer) => {
      clip.buffer = buffer;
      clip.durationMs = Math.ceil(buffer.duration * 1000);
    }),
  };
  return clip;
}

/** Renders sequentially, so as not to delay the game's first frame. */
async function renderSounds(sequences: NoteSequence[]): Promise<void> {
  for (const sequence of sequences) {
    const clip = clipCache.get(sequence) ?? renderClip(sequence);
    clipCache.set(sequence, clip);
    await clip.ready;
  }
}

/** Plays sounds and music from the start or resumption of play until the next pause or the end. */
export class Mixer {
  private static instanceCount = 0;
  private buses?: { output: AudioOutput; sounds: GainNode; music: GainNode };
  private stopMusic?: () => void;
  private requestedMusic?: NoteSequence;
  private soundsEndAtMs = 0;
  private readonly unsubscribe = audioOutput.subscribe(() => this.connect());

  /** `soundVolume` and `musicVolume` range from 0 to 1. */
  constructor(
    sequences: NoteSequence[],
    private readonly soundVolume: number,
    private readonly musicVolume: number,
  ) {
    Mixer.instanceCount++;
    if (soundVolume) void renderSounds(sequences);
    this.connect();
  }

  playSound(sequence: NoteSequence, semitones: number): void {
    const clip = clipCache.get(sequence);
    // A sound that loaded on demand is rendered at its first use.
    if (!clip && this.soundVolume)
      void renderSounds([sequence]).then(() => this.playSound(sequence, semitones));
    if (!clip?.buffer || !this.soundVolume || this.buses?.output.context.state !== 'running') return;
    const { context } = this.buses.output;
    const nowMs = context.currentTime * 1000;
    if (Math.abs(nowMs - clip.playedAtMs) < MIN_REPEAT_INTERVAL_MS) return;
    clip.playedAtMs = nowMs;
    this.soundsEndAtMs = Math.max(this.soundsEndAtMs, nowMs + clip.durationMs);
    const source = context.createBufferSource();
    source.buffer = clip.buffer;
    if (semitones) source.detune.value = semitones * 100;
    source.connect(this.buses.sounds);
    source.start();
  }

  /**
   * Loops `sequence` from the offset at which it last stopped. Returns true if this call starts audible
   * music.
   */
  loopMusic(sequence: NoteSequence): boolean {
    if (sequence === this.requestedMusic || !this.musicVolume) return false;
    this.requestedMusic = sequence;
    this.stopMusic?.();
    if (currentMusic?.sequence !== sequence)
      currentMusic = { sequence, clip: renderClip(sequence), offsetSeconds: 0 };
    void currentMusic.clip.ready.then(() => this.startMusic());
    return Boolean(this.buses);
  }

  /** Stops the music. Once the remaining sounds end, suspends the context unless another mixer is open. */
  close(): void {
    this.unsubscribe();
    this.stopMusic?.();
    this.requestedMusic = undefined;
    const remainingMs = this.soundsEndAtMs - (this.buses?.output.context.currentTime ?? 0) * 1000;
    setTimeout(() => {
      Mixer.instanceCount--;
      if (Mixer.instanceCount === 0) suspendAudio();
    }, remainingMs);
  }

  private connect(): void {
    const output = audioOutput.value;
    if (!output) return;
    // The gain is squared to approximate perceived loudness.
    const createBus = (volume: number): GainNode => {
      const node = new GainNode(output.context, { gain: volume * volume });
      node.connect(output.input);
      return node;
    };
    this.buses = { output, sounds: createBus(this.soundVolume), music: createBus(this.musicVolume) };
    this.soundsEndAtMs = 0;
    this.startMusic();
  }

  private startMusic(): void {
    const music = currentMusic;
    if (!this.buses || !music?.clip.buffer || music.sequence !== this.requestedMusic) return;
    this.stopMusic?.();
    const { context } = this.buses.output;
    const loopEnd = getDurationSeconds(music.sequence);
    const source = new AudioBufferSourceNode(context, { buffer: music.clip.buffer, loop: true, loopEnd });
    const startTime = context.currentTime - music.offsetSeconds;
    source.connect(this.buses.music);
    source.start(0, music.offsetSeconds);
    this.stopMusic = () => {
      source.stop();
      music.offsetSeconds = (context.currentTime - startTime) % loopEnd;
      this.stopMusic = undefined;
    };
  }
}
