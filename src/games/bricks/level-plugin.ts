import { msg } from '@lit/localize';
import type { LevelMessages, LevelPlugin } from '../level-plugin';
import { capsuleCheck } from './capsule-check';
import { getLevelTitle } from './level-titles';
import type { LbreakoutChangeId } from './levels/lbreakout/export';
import { type BrickLevel } from './levels/level';
import { brickLevelType, type BrickErrorId } from './levels/level-type';
import { playtester } from './playtest/playtester';
import { CARD_IMAGE_RENDERER, SHARE_IMAGE_RENDERER } from './view/level-images';

function getMessages(): LevelMessages {
  return {
    errors: {
      'nothing-to-break': msg('Nothing to break, so nothing to play.'),
      'cleared-at-start': msg('The ball can reach no brick, so play would end at once.'),
    } satisfies Record<BrickErrorId, string>,
    noPlayableSlots: msg('All ten slots are empty, or have nothing to break.'),
    importHint: msg('Or bring in Brickyard and LBreakout files, a ZIP of them, or a picture with a QR code.'),
    fileFormats: {
      lbreakout: {
        label: msg('LBreakout file'),
        changesTitle: msg('What changes in LBreakout'),
        changes: {
          layout: msg('Bricks take the size and spacing of its 14 × 18 grid.'),
          cropped: msg('Cells outside 14 × 18 are left out.'),
          bricks: msg(
            'Portals, gates and one-way bricks are left out. Keys and switches become bricks, bumpers walls.',
          ),
          capsules: msg('Capsules that it lacks are replaced or left out.'),
          enemies: msg('Drifters and the boss are left out.'),
          motion: msg('Rows do not slide, and there is no pull.'),
          theme: msg('The theme is left out.'),
          text: msg('Titles and authors lose line breaks and end spaces.'),
        } satisfies Record<LbreakoutChangeId, string>,
      },
    },
    builtInSetNames: { Puzzles: msg('Puzzles'), Spectacle: msg('Spectacle') },
    externalSource: {
      title: msg('Thousands more levels'),
      description: msg(
        'Brickyard plays the level sets of LBreakout2 and LBreakoutHD. On this page choose Code, then Download ZIP, and import that file.',
      ),
      address: 'github.com/midzer/lbreakouthd',
    },
  };
}

export const levelPlugin: LevelPlugin<BrickLevel> = {
  levelType: brickLevelType,
  imageRenderer: CARD_IMAGE_RENDERER,
  previewRenderer: SHARE_IMAGE_RENDERER,
  playtester,
  setCheck: capsuleCheck,
  getTitle: getLevelTitle,
  getMessages,
};
