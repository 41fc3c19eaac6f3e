import { msg } from '@lit/localize';
import { html, nothing, render } from 'lit';
import { findModalElement } from '../modal-stack';
import { renderButton } from './button';

const MIN_DURATION_MS = 3500;
const DURATION_PER_CHARACTER_MS = 70;
const UNDO_DURATION_MS = 8000;

export const toastHost = Object.assign(document.createElement('div'), {
  className: 'toasts',
  role: 'status',
});
let timer: ReturnType<typeof setTimeout> | undefined;
let dismissController = new AbortController();

/** A modal sheet makes the rest of the page inert, so the toast host moves into the topmost sheet. */
export function moveToastsToTopLayer(): void {
  (findModalElement('sheet') ?? document.body).append(toastHost);
}

function dismissToast(): void {
  clearTimeout(timer);
  render(nothing, toastHost);
  dismissController.abort();
  dismissController = new AbortController();
}

/** Returns a signal that aborts when the current toast is dismissed or replaced. */
export function getToastSignal(): AbortSignal {
  return dismissController.signal;
}

/** Dismisses the current toast unless it has an Undo button. */
export function dismissPlainToast(): void {
  if (!toastHost.querySelector('button')) dismissToast();
}

/** Dismisses the current toast if it has an Undo button. */
export function dismissUndoToast(): void {
  if (toastHost.querySelector('button')) dismissToast();
}

/** Replaces the current toast with `text`, in a live region. With `undo`, the toast has an Undo button. */
export function showToast(text: string, undo?: () => unknown): void {
  dismissToast();
  const onUndoClick = (): void => {
    dismissToast();
    undo?.();
  };
  // Also called on `pointerdown`, so that Undo does not time out during a tap on it.
  const restartTimer = (): void => {
    clearTimeout(timer);
    timer = setTimeout(
      dismissToast,
      undo ? UNDO_DURATION_MS : Math.max(MIN_DURATION_MS, text.length * DURATION_PER_CHARACTER_MS),
    );
  };
  const content = html`<div class="bar" @pointerdown=${restartTimer}>
    <p>${text}</p>
    ${undo ? renderButton(msg('Undo'), onUndoClick, { variant: 'quiet' }) : nothing}
  </div>`;
  render(content, toastHost);
  restartTimer();
}
