import { msg } from '@lit/localize';
import { html } from 'lit';
import { openSheet, type Sheet } from '../../../ui/components/sheet';

/** The longest interval for which a task blocks rendering and input. */
const YIELD_INTERVAL_MS = 50;

export interface Progress {
  /** Aborts when the sheet closes. */
  readonly signal: AbortSignal;
  /** Shows `fraction`, from 0 to 1, and yields to the event loop if that is due. Rejects if `signal` has aborted. */
  report(fraction: number): Promise<void>;
}

/** Runs `task` behind a progress sheet. Returns undefined if the player closes the sheet, which cancels the task. */
export async function runWithProgress<Value>(
  task: (progress: Progress) => Promise<Value>,
): Promise<Value | undefined> {
  const title = msg('Importing…');
  const controller = new AbortController();
  const { signal } = controller;
  let progressSheet!: Sheet<void>;
  let shownFraction = 0;
  let yieldedAtMs = performance.now();
  void openSheet(title, (sheet) => {
    progressSheet = sheet;
    return html`<progress aria-label=${title} value=${shownFraction}></progress>`;
  }).then(() => controller.abort());

  const report = async (fraction: number): Promise<void> => {
    if (performance.now() - yieldedAtMs > YIELD_INTERVAL_MS) {
      shownFraction = fraction;
      progressSheet.refresh();
      await new Promise((resolve) => setTimeout(resolve));
      yieldedAtMs = performance.now();
    }
    signal.throwIfAborted();
  };
  try {
    return await task({ signal, report });
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    progressSheet.close();
  }
}
