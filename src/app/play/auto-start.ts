// Passes a start request from home or a campaign's map to the game screen, whose chunk may not have loaded yet.
import { resumeAudio } from '../../platform/audio/audio-output';
import { requestTilt, type TiltAccess } from '../../platform/input/tilt';
import { navigate, route } from '../../ui/router';
import { isTiltSelected } from './tilt-selection';

interface AutoStartRequest {
  action: 'new' | 'continue';
  /** The id of a new run's level. Default: the first, or a campaign's next. */
  startLevel?: string;
  /** The route of the game screen. */
  path: string;
  /** The result of the sensor request, if tilt steering is selected. The game screen reports a failure. */
  tiltAccess?: Promise<TiltAccess>;
}

let pendingRequest: AutoStartRequest | undefined;

// Navigation to another route cancels the request, so that a later game screen does not consume it.
route.subscribe(() => {
  if (route.value !== pendingRequest?.path) pendingRequest = undefined;
});

/** Opens the game screen at `path`, which performs `action` once loaded. Call it synchronously from a user gesture. */
export function navigateAndStart(
  gameId: string,
  path: string,
  action: AutoStartRequest['action'],
  startLevel?: string,
): void {
  resumeAudio();
  pendingRequest = {
    action,
    path,
    startLevel,
    tiltAccess: isTiltSelected(gameId) ? requestTilt() : undefined,
  };
  navigate(path);
}

export function consumeAutoStartRequest(): AutoStartRequest | undefined {
  const request = pendingRequest;
  pendingRequest = undefined;
  return request;
}
