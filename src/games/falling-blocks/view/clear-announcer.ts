import { getScaleSemitones, MINOR_PENTATONIC } from '../../../platform/audio/music-theory';
import type { NoteSequence } from '../../../platform/audio/note-sequence';
import type { ViewServices } from '../../types';
import { sounds } from '../audio/sounds';
import type { MessageId } from '../messages';
import type { ClearType } from '../rules/clear-types';
import { SpinType } from '../rules/rotation';

/** The clear sound rises one scale step per combo, up to this many steps. */
const MAX_COMBO_SCALE_STEP = 8;

interface ClearStyle {
  sound: NoteSequence;
  /** Without a bonus, the name is shown in the banner's small detail line, which covers less of the well. */
  isMinor?: boolean;
}

const CLEAR_STYLES: Record<ClearType['id'], ClearStyle> = {
  single: { sound: sounds.single, isMinor: true },
  double: { sound: sounds.double },
  triple: { sound: sounds.triple },
  quad: { sound: sounds.quad },
  miniSpin: { sound: sounds.spin },
  miniSpinSingle: { sound: sounds.single },
  miniSpinDouble: { sound: sounds.double },
  spin: { sound: sounds.spin },
  spinSingle: { sound: sounds.single },
  spinDouble: { sound: sounds.double },
  spinTriple: { sound: sounds.triple },
};

/** Combines the scoring events of one frame, which set the public fields, into one sound and one banner. */
export class ClearAnnouncer {
  clearType?: ClearType;
  backToBackCount = 0;
  comboCount = 0;
  /** 0 if the level did not increase. */
  newLevel = 0;
  isPerfectClear = false;

  constructor(private readonly services: ViewServices<MessageId>) {}

  /** Announces the recorded clear, if any, and resets the fields. Call it after dispatching a frame's events. */
  flush(): void {
    if (this.clearType) {
      this.playFeedback(this.clearType);
      this.showBanner(this.clearType);
    }
    this.clearType = undefined;
    this.backToBackCount = this.comboCount = this.newLevel = 0;
    this.isPerfectClear = false;
  }

  private playFeedback({ id, spin, isDifficult }: ClearType): void {
    const { services } = this;
    const scaleStep = Math.min(this.comboCount, MAX_COMBO_SCALE_STEP);
    services.playSound(CLEAR_STYLES[id].sound, getScaleSemitones(MINOR_PENTATONIC, scaleStep));
    if (spin !== SpinType.None) services.playSound(sounds.spin);
    services.vibrate(isDifficult ? 45 : 18);
    if (isDifficult) services.shake(4);
  }

  private showBanner({ id }: ClearType): void {
    const { services, backToBackCount, comboCount, newLevel } = this;
    const [headline, ...details] = [
      this.isPerfectClear && services.translate('perfectClear'),
      services.translate(id),
      backToBackCount && services.translate('backToBack', backToBackCount),
      comboCount && services.translate('combo', comboCount),
      newLevel && services.translate('levelUp', newLevel),
    ].filter((text) => typeof text === 'string');
    if (CLEAR_STYLES[id].isMinor && details.length === 0) services.showBanner('', headline);
    else services.showBanner(headline, details.join(' · '));
  }
}
