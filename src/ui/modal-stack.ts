// The stack of everything that lies over the current screen. The router keeps one history entry for each modal
// that has `onBack`, so that the system Back closes one modal at a time.
import { Signal } from '../core/signal';

/**
 * - `sheet`: a `<dialog>`.
 * - `panel`: a game's menu or end panel.
 * - `play`: a running game.
 * - `preview`: the screen of a level preview.
 * - `inline`: a part of a screen that Back closes, and that leaves the rest of the screen usable.
 */
export type ModalKind = 'sheet' | 'panel' | 'play' | 'preview' | 'inline';

export interface Modal {
  kind: ModalKind;
  element: HTMLElement;
  /** Called on the system Back and on navigation, after the modal has been removed from the stack. */
  onBack?: () => void;
}

/** In order of opening. Only this module assigns it. */
export const modalStack = new Signal<readonly Modal[]>([]);

function removeModal(modal: Modal): void {
  modalStack.value = modalStack.value.filter((candidate) => candidate !== modal);
}

/** Adds `modal` to the stack. Returns an idempotent function that removes it without calling `onBack`. */
export function pushModal(modal: Modal): () => void {
  modalStack.value = [...modalStack.value, modal];
  return () => removeModal(modal);
}

/** Returns whether a modal of any of `kinds` is open. */
export function hasModal(...kinds: [ModalKind, ...ModalKind[]]): boolean {
  return modalStack.value.some(({ kind }) => kinds.includes(kind));
}

/** Returns the element of the topmost modal of `kind`. */
export function findModalElement(kind: ModalKind): HTMLElement | undefined {
  return modalStack.value.filter((modal) => modal.kind === kind).at(-1)?.element;
}

const getModalsWithBackHandler = (): Modal[] => modalStack.value.filter(({ onBack }) => onBack);

export function getBackHandlerCount(): number {
  return getModalsWithBackHandler().length;
}

/** Closes modals that have `onBack`, topmost first, until `remainingCount` of them are left. */
export function closeModals(remainingCount: number): void {
  while (getBackHandlerCount() > remainingCount) {
    const [modal] = getModalsWithBackHandler().slice(-1);
    removeModal(modal);
    modal.onBack?.();
  }
}
