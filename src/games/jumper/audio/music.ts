import { buildAccompaniment } from '../../../platform/audio/music-theory';
import { createSequence, INSTRUMENTS } from '../../../platform/audio/note-sequence';
import type { MusicTrack } from '../../types';
import type { MessageId } from '../messages';

/** Each chord is the bass root, the bass fifth and two harmony notes. */
const CHORDS = {
  G: 'G2 D3 B3 D4',
  C: 'C2 G2 C4 E4',
  D: 'D2 A2 A3 F#4',
  Em: 'E2 B2 B3 G4',
  Am: 'A2 E2 C4 A4',
  Bm: 'B2 F#2 D4 F#4',
};
const PROGRESSION = 'G Em C D G Bm Am D C D Bm Em Am C D G';

const MUSIC_TRACK: MusicTrack<MessageId> = {
  id: 'tune',
  ...createSequence(
    0.205,
    [
      INSTRUMENTS.lead,
      `D5 . B4 D5 - G5 . A5 | B5 - G5 . E5 - . . | E5 . C5 E5 - G5 . B5 | A5 - F#5 . D5 - . . |
       D5 . B4 D5 - G5 . B5 | D6 - B5 . F#5 - A5 . | C6 . B5 A5 - E5 G5 . | F#5 - - . A4 B4 D5 . |
       G5 - - E5 . G5 C6 . | A5 - - F#5 . A5 D6 . | B5 . A5 F#5 . D5 F#5 A5 | G5 - E5 - . . B4 D5 |
       E5 . A5 . C6 - B5 A5 | G5 . E5 . G5 - A5 B5 | A5 - D5 . E5 . F#5 A5 | G5 - - - . . . .`,
    ],
    [INSTRUMENTS.bass, buildAccompaniment(CHORDS, PROGRESSION, 'a . b a . a b .')],
    [{ ...INSTRUMENTS.pluck, volume: 0.2 }, buildAccompaniment(CHORDS, PROGRESSION, '. c . d . c d .')],
    [INSTRUMENTS.kick, 'G2 . . G2 G2 . . . | G2 . . G2 G2 . . G2'],
    [INSTRUMENTS.snare, '. . D6 . . . D6 .'],
    [INSTRUMENTS.hat, 'G8 D9'],
  ),
};

export function getMusicTrack(): MusicTrack<MessageId> {
  return MUSIC_TRACK;
}
