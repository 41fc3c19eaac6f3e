import { INSTRUMENTS, type Instrument } from '../../../platform/audio/note-sequence';
import type { MusicTrack } from '../../types';
import type { MessageId } from '../messages';
import type { State } from '../rules/state';

/** Returns 16 bars of 8 steps: `theme`, `answer`, `theme` and `close`, over a 4-bar bass loop. */
function createMusicTrack(
  id: MessageId,
  stepSeconds: number,
  instrument: Instrument,
  [theme, answer, close]: string[],
  bassNotes: string,
  kickNotes: string,
): MusicTrack<MessageId> {
  return {
    id,
    stepSeconds,
    tracks: [
      [instrument, [theme, answer, theme, close].join('|')],
      [INSTRUMENTS.bass, bassNotes],
      [INSTRUMENTS.kick, kickNotes],
      [{ ...INSTRUMENTS.snare, volume: 0.2 }, '. . C6 . . . C6 .'],
      [INSTRUMENTS.hat, '. C8'],
    ],
  };
}

const MUSIC_TRACKS = {
  yard: createMusicTrack(
    'yardTune',
    0.19,
    INSTRUMENTS.pluck,
    [
      'E5 . G5 E5 C5 . D5 E5 | A4 . C5 E5 A5 - G5 . | F5 . A5 F5 C5 . D5 E5 | D5 - B4 . G4 . . .',
      'G5 . E5 G5 C6 - B5 . | A5 . E5 . C5 D5 E5 . | F5 E5 D5 C5 A4 . C5 . | D5 - - E5 D5 . . .',
      'C6 . G5 . E5 G5 C6 . | B5 A5 E5 . A5 - . . | A5 G5 F5 . A4 C5 F5 E5 | D5 . B4 D5 C5 - . .',
    ],
    'C3 . G2 . C3 . G2 . | A2 . E2 . A2 . E2 . | F2 . C3 . F2 . A2 . | G2 . D3 . G2 A2 B2 .',
    'C3 . . . C3 . . .',
  ),
  canal: createMusicTrack(
    'canalTune',
    0.22,
    { ...INSTRUMENTS.bell, decay: 0.35 },
    [
      'A4 - - D5 F5 - E5 D5 | B4 - - D5 G5 - - . | E5 - - G5 C6 - B5 G5 | A5 - - E5 C5 - - .',
      'F5 - A5 - D6 - C6 A5 | B5 - G5 - D5 - F5 - | E5 - C5 - G5 - E5 D5 | C5 - B4 - A4 - - .',
      'D6 - - A5 F5 - A5 - | G5 - - D5 B4 - D5 - | C5 E5 G5 - E5 - D5 - | E5 - - - A4 - - .',
    ],
    'D2 - . A2 D3 - A2 . | G2 - . D3 G2 - D2 . | C2 - . G2 C3 - G2 . | A2 - . E2 A2 - E2 .',
    'C3 . . C3 . . . .',
  ),
  kiln: createMusicTrack(
    'kilnTune',
    0.1875,
    INSTRUMENTS.lead,
    [
      'A4 . A4 C5 E5 - D5 C5 | A4 . A4 C5 F5 - E5 C5 | D5 . D5 F5 A5 - G5 F5 | E5 - B4 - G#4 - . .',
      'A5 - E5 . A5 B5 C6 . | A5 - F5 . C5 D5 F5 . | F5 E5 D5 . A4 . D5 . | B4 C5 D5 . E5 - . .',
      'C6 B5 A5 . E5 . A5 . | C6 - A5 - F5 - A5 . | D6 - A5 F5 D5 . F5 . | E5 . G#5 . B5 - . .',
    ],
    'A2 A2 . A2 A2 . E2 . | F2 F2 . F2 F2 . C2 . | D2 D2 . D2 D2 . A2 . | E2 E2 . E2 E2 . G#2 .',
    'C3 . . C3 C3 . . .',
  ),
  boss: createMusicTrack(
    'bossTune',
    0.145,
    INSTRUMENTS.lead,
    [
      'E5 . E5 F5 E5 . B4 . | F5 . F5 G5 F5 . C5 . | E5 . E5 F5 G5 . B5 . | A5 G5 F5 . D5 - . .',
      'B5 - - . G5 - E5 . | C6 - - . A5 - F5 . | B5 A5 G5 F5 E5 . G5 . | F5 - D5 - F5 - . .',
      'E6 . B5 . G5 . E5 . | F5 . A5 . C6 - . . | B5 . G5 . E5 . B4 . | D5 . F5 . E5 - . .',
    ],
    'E2 E2 E3 E2 E2 E2 E3 E2 | F2 F2 F3 F2 F2 F2 F3 F2 | E2 E2 E3 E2 E2 E2 E3 E2 | D2 D2 D3 D2 D2 D2 D3 D2',
    'C3 . . . C3 C3 . .',
  ),
};

export function getMusicTrack({
  isBossFightActive,
  scene,
  levels,
  levelIndex,
}: Readonly<State>): MusicTrack<MessageId> {
  if (isBossFightActive) return MUSIC_TRACKS.boss;
  return MUSIC_TRACKS[scene === 'ending' || scene === 'won' ? 'yard' : levels[levelIndex].theme];
}
