// Hash routing and the system Back. Each modal with a Back handler holds one history entry.
import { Signal } from '../core/signal';
import { closeModals, getBackHandlerCount, modalStack } from './modal-stack';

const getCurrentPath = (): string => location.hash.slice(1) || '/';

/** The part of the URL after `#`. */
export const route = new Signal(getCurrentPath());

let navigationController = new AbortController();
// This is the first listener, so every other one sees the new route's signal.
route.subscribe(() => {
  const previousController = navigationController;
  navigationController = new AbortController();
  previousController.abort();
});

let isGoingBack = false;
let pendingPath: string | undefined;
let shouldReplace = false;
/**
 * True from a system Back until the next tap or key press. If an entry is pushed in that interval, Chrome marks
 * all of the app's entries as skippable, and the next Back leaves the app.
 */
let isPushBlocked = false;

// The keys `held` and `trail` are those of release 1.1.0, whose history entries survive the reload of an update.
const getModalEntryCount = (): number => history.state?.held ?? 0;

/** Returns the paths of the app's earlier history entries, most recent first. */
const getPreviousPaths = (): string[] => history.state?.trail ?? [];

const isDescendantPath = (path: string, parent: string): boolean =>
  parent === '/' || path.startsWith(`${parent}/`);

/** Synchronizes history with the modal stack and `pendingPath`. After `history.go`, resumes on `popstate`. */
function syncHistory(): void {
  if (isGoingBack) return;
  const currentPath = getCurrentPath();
  const excessEntryCount = getModalEntryCount() - getBackHandlerCount();
  // Navigating to an earlier path traverses history to its entry, so that history holds no cycles.
  const backStepCount =
    excessEntryCount > 0 ? excessEntryCount : getPreviousPaths().indexOf(pendingPath ?? '') + 1;
  if (backStepCount) {
    // A hidden page may be unloading, and in Firefox `history.go` would cancel that navigation.
    isGoingBack = !document.hidden;
    if (isGoingBack) history.go(-backStepCount);
    return;
  }
  if (pendingPath && pendingPath !== currentPath) {
    if (shouldReplace || isPushBlocked || isDescendantPath(currentPath, pendingPath))
      history.replaceState({ trail: getPreviousPaths() }, '', `#${pendingPath}`);
    else history.pushState({ trail: [currentPath, ...getPreviousPaths()] }, '', `#${pendingPath}`);
  }
  pendingPath = undefined;
  route.value = getCurrentPath();
  while (!isPushBlocked && getModalEntryCount() < getBackHandlerCount())
    history.pushState({ held: getModalEntryCount() + 1 }, '');
}

/** Closes every modal and navigates to `path`, such as `/settings`. With `replace`, Back skips the current screen. */
export function navigate(path: string, { replace = false } = {}): void {
  closeModals(0);
  shouldReplace = replace;
  pendingPath = path;
  syncHistory();
}

/** Returns a signal that aborts at the next change of `route`. Call it before awaiting slow work. */
export function getNavigationSignal(): AbortSignal {
  return navigationController.signal;
}

function clearPushBlock(event: Event): void {
  // Escape is not a user activation.
  if (!isPushBlocked || (event as KeyboardEvent).key === 'Escape') return;
  isPushBlocked = false;
  syncHistory();
}

export function startRouter(): void {
  // A gamepad sends only `click`, and a touch on a game only `pointerup`.
  for (const type of ['pointerup', 'click', 'keydown']) addEventListener(type, clearPushBlock, true);
  modalStack.subscribe(() => queueMicrotask(syncHistory));
  document.addEventListener('visibilitychange', syncHistory);
  addEventListener('popstate', () => {
    if (!isGoingBack) {
      isPushBlocked = true;
      closeModals(getModalEntryCount());
    }
    isGoingBack = false;
    syncHistory();
  });
  addEventListener('click', (event) => {
    const href = (event.target as Element).closest?.('a[href^="#/"]')?.getAttribute('href');
    if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(href.slice(1));
  });
  // After a reload, the current entry may belong to a modal that no longer exists.
  syncHistory();
}
