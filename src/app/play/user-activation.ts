import { msg } from '@lit/localize';
import { resumeAudio } from '../../platform/audio/audio-output';
import { requestTilt, type TiltAccess } from '../../platform/input/tilt';
import { showToast, dismissUndoToast } from '../../ui/components/toast';
import { isTiltSelected } from './tilt-selection';

/** Shows a toast with the reason unless `access` is `granted`. Returns true if it is. */
export function reportTiltAccess(access: TiltAccess): boolean {
  if (access === 'denied') showToast(msg('Motion access was refused, so you steer by touch.'));
  if (access === 'unavailable') {
    showToast(
      isSecureContext
        ? msg('No tilt sensor was found, so you steer by touch.')
        : msg('Tilt needs https, so you steer by touch.'),
    );
  }
  return access === 'granted';
}

/** Requests the tilt sensor, and shows a toast on failure. Call it from a user gesture. */
export async function requestTiltAndReport(): Promise<boolean> {
  return reportTiltAccess(await requestTilt());
}

/** Call from the gesture that starts play, before any `await`: audio and tilt require a user activation. */
export function unlockAudioAndTilt(gameId: string): void {
  // An earlier Undo button could be tapped by accident during play.
  dismissUndoToast();
  resumeAudio();
  if (isTiltSelected(gameId)) void requestTiltAndReport();
}
