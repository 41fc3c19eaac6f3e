import { Task, TaskStatus } from '@lit/task';
import type { ReactiveElement } from 'lit';
import { getNavigationSignal } from '../router';
import { LOAD_ERROR_EVENT } from './app-element';
import { renderBusyIndicator } from './busy-indicator';

export interface ScreenTaskOptions<Value> {
  /** Runs when the host connects, and on `reload()`. `signal` aborts when the player leaves the screen. */
  load(signal: AbortSignal): Promise<Value>;
  /** Called once, after the first successful load and before it is rendered. Not called after navigation. */
  onLoad?(value: Value): void;
}

/**
 * Loads a screen's data. A result is dropped if the player has navigated or a later load has started. If the
 * first load fails, the shell shows the error in place of the screen.
 */
export class ScreenTask<Value> {
  /** The result of the latest successful load. It is kept during a reload. */
  value?: Value;
  private isLoaded = false;
  private signal = getNavigationSignal();
  private readonly task: Task<[], Value>;

  constructor(host: ReactiveElement, { load, onLoad }: ScreenTaskOptions<Value>) {
    this.task = new Task<[], Value>(host, {
      autoRun: false,
      task: () => load(this.signal),
      onComplete: (value) => {
        if (this.signal.aborted) return;
        // Task discards exceptions from `onComplete`, so `onLoad` runs outside it.
        if (!this.isLoaded) queueMicrotask(() => onLoad?.(value));
        this.value = value;
        this.isLoaded = true;
      },
      onError: (error) => {
        if (this.signal.aborted || this.isLoaded) return;
        host.dispatchEvent(new ErrorEvent(LOAD_ERROR_EVENT, { error, bubbles: true }));
      },
    });
    host.addController({
      hostConnected: () => {
        this.signal = getNavigationSignal();
        void this.task.run();
      },
    });
  }

  /** Loads again. If that fails while a value is shown, the value stays and the promise rejects. */
  async reload(): Promise<void> {
    await this.task.run();
    if (this.isLoaded && this.task.status === TaskStatus.ERROR) throw this.task.error;
  }

  /** Returns `renderValue(value)`, or the busy indicator while `value` is undefined. */
  render(renderValue: (value: NonNullable<Value>) => unknown): unknown {
    return this.value === undefined || this.value === null ? renderBusyIndicator() : renderValue(this.value);
  }
}
