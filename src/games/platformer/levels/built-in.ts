import { CANAL_ROOM, CANAL_SECTIONS } from './content/canal';
import { KILN_SECTIONS } from './content/kiln';
import { YARD_ROOM, YARD_SECTIONS } from './content/yard';
import { joinSections, type PlatformerLevel } from './level';

/** Append only: stored progress and version 1 saves refer to these levels by index. */
export const BUILT_IN_LEVELS: readonly PlatformerLevel[] = [
  {
    version: 1,
    title: 'Moss Yard',
    theme: 'yard',
    rows: joinSections(YARD_SECTIONS),
    roomRows: joinSections([YARD_ROOM]),
  },
  {
    version: 1,
    title: 'Barge Canal',
    theme: 'canal',
    rows: joinSections(CANAL_SECTIONS),
    roomRows: joinSections([CANAL_ROOM]),
  },
  { version: 1, title: 'The Great Kiln', theme: 'kiln', rows: joinSections(KILN_SECTIONS) },
];
