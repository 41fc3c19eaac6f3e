import { Signal } from '../../core/signal';

export interface AudioOutput {
  context: AudioContext;
  /** A limiter, which prevents simultaneous sounds from clipping. */
  input: AudioNode;
}

/**
 * iOS can leave a context interrupted, or running with a frozen clock. A context whose clock has not advanced
 * this long after a resume is replaced.
 */
const STALL_TIMEOUT_MS = 1000;

/** Undefined until the context is created. Replaced if the context stalls. */
export const audioOutput = new Signal<AudioOutput | undefined>(undefined);

let lastResume: { atMs: number; contextTime: number } | undefined;

function createAudioOutput(): AudioContext {
  const context = new AudioContext();
  const input = new DynamicsCompressorNode(context, { threshold: -10, knee: 6, ratio: 16, attack: 0.002 });
  input.connect(context.destination);
  audioOutput.value = { context, input };
  return context;
}

/** Creates a suspended context in advance, because creating one would delay the response to a tap. */
export function initAudio(): void {
  if (!audioOutput.value) void createAudioOutput().suspend();
}

/** Call from a tap or key handler, before any await: starting audio requires user activation. */
export function resumeAudio(): void {
  let context = audioOutput.value?.context;
  const pendingResume =
    lastResume && context?.currentTime === lastResume.contextTime ? lastResume : undefined;
  const isStalled = pendingResume && performance.now() - pendingResume.atMs > STALL_TIMEOUT_MS;
  if (!context || isStalled) {
    void context?.close();
    context = createAudioOutput();
  }
  if (isStalled || !pendingResume) lastResume = { atMs: performance.now(), contextTime: context.currentTime };
  // If the browser rejects the call, the next tap retries.
  context.resume().catch(() => undefined);
}

/** Suspends the context, which otherwise keeps the audio hardware powered. */
export function suspendAudio(): void {
  lastResume = undefined;
  void audioOutput.value?.context.suspend();
}

/** Suspends audio while the page is hidden, and resumes it afterwards if it was running. */
export function suspendAudioWhileHidden(signal: AbortSignal): void {
  let wasRunning = false;
  const onVisibilityChange = (): void => {
    if (document.hidden) {
      wasRunning = lastResume !== undefined;
      suspendAudio();
    } else if (wasRunning) resumeAudio();
  };
  document.addEventListener('visibilitychange', onVisibilityChange, { signal });
}
