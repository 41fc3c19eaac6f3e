// Every screen and sheet, each with the steps that open it from a known database.
import { BLANK_LEVEL } from '../../../src/games/bricks/levels/level';
import { MAX_SET_CODE_LEVELS } from '../../../src/levels/formats/set-code';
import { TRASH_LIMITS } from '../../../src/storage/trash';
import { SET_CODE_V1 } from '../../support/set-code-sample';
import { clearLevelWithBot, seedCampaignProgress, winLastLevel } from './campaign';
import { readLevelFixture } from './library';
import { GAME_IDS, SVG_IMAGE } from './screen-tour';
import { installFault } from './storage';
import {
  advanceRevision,
  chooseFile,
  clickSelector,
  emulateIphone,
  endGame,
  importSet,
  openRoute,
  patchPage,
  seedRecord,
  selectTab,
  storeUnreadableRecord,
  waitForButton,
} from './view-steps';

const LEVEL_ROUTE = `/level/${readLevelFixture('code-v1.txt').trim()}`;
const SET_ROUTE = `/set/${SET_CODE_V1}`;
const IMAGE_FILE = { name: 'disc.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(SVG_IMAGE) };
const TEXT_FILE = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('Not a level') };

export const PHONE_VIEWPORTS = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
];

const CAMPAIGN_PLAY = ['/bricks/campaign/play', 'Play'];
const SLOTS_DIALOG = ['/bricks/editor', clickSelector('.level-menu')];
const USER_SET = ['/bricks/library/k3x9'];
const LEVEL_DIALOG = [...USER_SET, clickSelector('.level-card')];
const SELECTED_LEVELS = [...USER_SET, 'Select', clickSelector('.level-card')];
const SET_MENU = ['/bricks/editor/k3x9/1', clickSelector('.level-menu')];
const TRASH_PAGE = [...USER_SET, 'Delete', 'Recently deleted'];

/** By name: a route, then steps. A step is a button's name or a function of `app`. */
export const VIEWS = {
  home: ['/'],
  ...Object.fromEntries(
    GAME_IDS.flatMap((id) => [
      [`${id} menu`, [`/${id}`]],
      [`${id} settings`, [`/${id}`, 'Settings']],
    ]),
  ),
  'level select': ['/platformer', 'Levels'],
  scores: ['/bricks', 'Scores'],
  'start again': ['/bricks', 'New game'],
  play: ['/bricks', 'Continue'],
  pause: ['/bricks', 'Continue', 'Pause'],
  end: ['/bricks', 'Continue', endGame],
  'campaign map': ['/bricks/campaign'],
  'campaign level': ['/bricks/campaign', clickSelector('.world button')],
  'campaign play': CAMPAIGN_PLAY,
  'campaign pause': [...CAMPAIGN_PLAY, 'Pause'],
  'campaign result': [...CAMPAIGN_PLAY, clearLevelWithBot, waitForButton('Next')],
  'campaign ending': ['/', winLastLevel, waitForButton('Next')],
  demo: ['/bricks/demo'],
  help: ['/bricks/help'],
  editor: ['/bricks/editor'],
  'editor capsules': ['/bricks/editor', selectTab('Capsules')],
  'editor selection': ['/bricks/editor', selectTab('Select'), 'Select all'],
  'more tools': ['/bricks/editor', 'More tools'],
  'rows and columns': ['/bricks/editor', 'More tools', 'Rows and columns'],
  text: ['/bricks/editor', 'More tools', 'Text'],
  stamps: ['/bricks/editor', selectTab('Select'), 'Select all', 'Keep as stamp', 'Stamps'],
  'scatter capsules': ['/bricks/editor', selectTab('Capsules'), 'Scatter capsules'],
  'sliding rows': ['/bricks/editor', 'Sliding rows'],
  'editor grid': ['/bricks/editor', selectTab('Grid')],
  'editor details': ['/bricks/editor', selectTab('Details')],
  playtest: ['/bricks/editor', 'Playtest'],
  'test pause': ['/bricks/editor', 'Test', 'Pause'],
  'test end': ['/bricks/editor', 'Test', endGame],
  slots: SLOTS_DIALOG,
  'slots with a toast': [...SLOTS_DIALOG, 'Clear slot'],
  duplicate: [...SLOTS_DIALOG, 'Duplicate'],
  'earlier versions': [...SLOTS_DIALOG, 'Clear slot', 'Earlier versions'],
  'built-in levels': [...SLOTS_DIALOG, 'Built-in levels'],
  'new level': ['/bricks/editor', 'New'],
  'surprise me': ['/bricks/editor', 'New', 'Surprise me'],
  'picture to bricks': [
    '/bricks/editor',
    'New',
    chooseFile('Picture to bricks', IMAGE_FILE),
    waitForButton('Use these bricks'),
  ],
  library: ['/bricks/library'],
  import: ['/bricks/library', 'Import'],
  'import report': ['/bricks/library', 'Import', chooseFile('Choose files', TEXT_FILE), waitForButton('OK')],
  'picture without a code': [
    '/bricks/library',
    'Import',
    chooseFile('Choose files', IMAGE_FILE),
    waitForButton('Make a level from it'),
  ],
  set: USER_SET,
  'set details': [...USER_SET, 'Details'],
  'set with a toast': [...LEVEL_DIALOG, 'Delete', waitForButton('Undo')],
  export: [...USER_SET, 'Export', waitForButton('Close')],
  'share set': [...USER_SET, 'Share', waitForButton('Send link')],
  'level sheet': LEVEL_DIALOG,
  'copy level': [...LEVEL_DIALOG, 'Copy to…', waitForButton('Add')],
  share: [...LEVEL_DIALOG, 'Share', waitForButton('Send link')],
  'new set': ['/bricks/library', 'New set'],
  'selected levels': SELECTED_LEVELS,
  'move levels': [...SELECTED_LEVELS, 'Move to…', waitForButton('Move')],
  'editor of a set': ['/bricks/editor/k3x9/1'],
  'set menu': SET_MENU,
  'versions of a set’s level': [...SET_MENU, 'Earlier versions'],
  'recently deleted': TRASH_PAGE,
  'deleted item': [...TRASH_PAGE, clickSelector('.level-row')],
  'delete all': [...TRASH_PAGE, 'Delete all'],
  'link page': [LEVEL_ROUTE],
  'set link page': [SET_ROUTE],
  'broken link': [LEVEL_ROUTE.slice(0, 70)],
  settings: ['/settings'],
  restore: ['/settings', 'Undo last restore'],
  'storage notice': ['/', storeUnreadableRecord],
  'unreadable data': ['/', storeUnreadableRecord, 'Details'],
};

const CAMPAIGN_MAP = ['/', (app) => seedCampaignProgress(app, [7, 1]), openRoute('/bricks/campaign')];
const STORAGE_OUTAGE = patchPage(installFault, 'outage');
/** A test cannot read the stored records during an outage. */
const END_OUTAGE = patchPage(installFault);
const ERASE_LEVEL = [selectTab('Select'), 'Select all', 'Delete'];
const getLevelNode = (levelNumber) => `.world button[aria-label^="${levelNumber}."]`;
const createLevel = (bricks) => ({ ...BLANK_LEVEL, bricks: bricks.padEnd(BLANK_LEVEL.bricks.length, '.') });
const seedSlots = (level) => (app) =>
  app.replaceRecords(
    Object.fromEntries(
      Array.from({ length: 10 }, (_, index) => [
        `slot/${index}`,
        { version: 1, stamp: 1, value: { source: level, versions: [] } },
      ]),
    ),
  );
/** A brick with a wall on every side. */
const ENCLOSED_LEVEL = createLevel(
  ['EEE', 'EdE', 'EEE'].map((row) => row.padEnd(BLANK_LEVEL.columns, '.')).join(''),
);
const FULL_TRASH_ITEM = {
  cause: 'deleted',
  deletedAt: 1,
  savedAt: 1,
  size: TRASH_LIMITS.size,
  level: ENCLOSED_LEVEL,
};

/** Variants of VIEWS, and sheets that need a fault or another device. */
export const RARE_VIEWS = {
  ...Object.fromEntries(
    GAME_IDS.filter((id) => id !== 'bricks').flatMap((id) => [
      [`${id} pause`, [`/${id}`, 'Continue', 'Pause']],
      [`${id} end`, [`/${id}`, 'Continue', endGame]],
    ]),
  ),
  'campaign menu': ['/bricks/campaign/play'],
  'campaign loss': [
    ...CAMPAIGN_PLAY,
    (app) => app.getState((state) => void (state.phase = 'lost')),
    waitForButton('Retry'),
  ],
  'cleared campaign level': [...CAMPAIGN_MAP, clickSelector(getLevelNode(1))],
  'locked campaign level': [...CAMPAIGN_MAP, clickSelector(getLevelNode(9))],
  'leave level': [
    ...CAMPAIGN_PLAY,
    (app) => app.getState((state) => void (state.score = 100)),
    'Pause',
    'Exit',
    clickSelector(getLevelNode(2)),
    'Play',
    waitForButton('Leave'),
  ],
  'slots page': ['/bricks/library/slots'],
  'menu of a set': ['/bricks/library/k3x9/play'],
  'playtest of a set': [...USER_SET, 'Playtest all'],
  'link pause': [LEVEL_ROUTE, 'Play', 'Pause'],
  'set link pause': [SET_ROUTE, 'Play', 'Pause'],
  'kept set link page': [SET_ROUTE, 'Keep', waitForButton('Open')],
  'broken set link': [SET_ROUTE.slice(0, 90)],
  'newer edition': [
    SET_ROUTE,
    'Keep',
    waitForButton('Open'),
    openRoute('/bricks/library'),
    importSet({ name: 'Kiln', originId: 'k3x9q7', edition: 8, levels: [createLevel('d')] }),
    waitForButton('Update'),
  ],
  'set too large for a link': [
    '/bricks/library',
    importSet({ name: 'Large', levels: Array(MAX_SET_CODE_LEVELS + 1).fill(createLevel('d')) }),
    clickSelector('.level-card:has-text("Large")'),
    'Share',
    waitForButton('Send file'),
  ],
  'lossy export': [
    ...USER_SET,
    'Export',
    clickSelector('button:has-text("LBreakout")'),
    waitForButton('Export anyway'),
  ],
  'replace a draft': [
    ...LEVEL_DIALOG,
    'Copy to…',
    waitForButton('Add'),
    clickSelector('button:has-text("Draft")'),
    waitForButton('Replace'),
  ],
  'unsaved levels': ['/bricks', 'New game', 'New game', waitForButton('Play without them')],
  'nothing to play': [
    '/',
    seedSlots(BLANK_LEVEL),
    openRoute('/bricks'),
    'New game',
    waitForButton('Restore the built-in levels'),
  ],
  'unplayable slot': [
    '/',
    seedSlots(ENCLOSED_LEVEL),
    openRoute('/bricks'),
    'New game',
    waitForButton('Play'),
  ],
  'unreadable picture': ['/bricks/editor', 'New', chooseFile('Picture to bricks', TEXT_FILE)],
  'received files': [
    '/',
    ({ page }) =>
      page.evaluate(async () => {
        const form = new FormData();
        form.set('text', 'Not a level');
        await (await caches.open('brickyard-share-inbox')).put('./share-target', new Response(form));
      }),
    openRoute('/import'),
    (app) => app.page.locator('dialog').waitFor(),
  ],
  'copy by hand': [
    SET_ROUTE,
    patchPage(() => (navigator.clipboard.writeText = undefined)),
    'Copy code',
    waitForButton('Close'),
  ],
  'full trash': [
    '/',
    seedRecord('trash/full', FULL_TRASH_ITEM),
    openRoute(USER_SET[0]),
    'Delete',
    waitForButton('Delete for good'),
  ],
  'level conflict': [
    '/bricks/editor',
    seedRecord('draft/0', createLevel('d')),
    ...ERASE_LEVEL,
    (app) => app.page.getByText('The other tab').waitFor(),
  ],
  'run conflict': [
    '/bricks',
    'Continue',
    'Pause',
    advanceRevision('run/bricks/auto'),
    'Continue',
    waitForButton('The other tab'),
  ],
  'unreadable backup': ['/settings', chooseFile('Restore', TEXT_FILE)],
  'storage failure': [
    '/bricks/editor',
    patchPage(installFault, 'full'),
    ...ERASE_LEVEL,
    waitForButton('Back up'),
    'Back up',
    waitForButton('Try again'),
  ],
  'partial backup': [
    '/settings',
    STORAGE_OUTAGE,
    'Back up',
    (app) => app.page.locator('dialog').waitFor(),
    END_OUTAGE,
  ],
  'unreadable screen': [
    '/',
    STORAGE_OUTAGE,
    openRoute('/bricks/library/puzzles'),
    waitForButton('Try again'),
    END_OUTAGE,
  ],
  'install on iOS': ['/settings', emulateIphone(false), openRoute('/'), 'Install', waitForButton('Close')],
  'transfer on iOS': [
    '/bricks/editor',
    emulateIphone(false),
    ...ERASE_LEVEL,
    waitForButton('Details'),
    'Details',
    waitForButton('Back up'),
  ],
  'file on iOS': ['/settings', emulateIphone(true), 'Back up', waitForButton('Save or send')],
};
/** `npm run test:taps` visits every view. `npm test` has no time for RARE_VIEWS. */
export const TESTED_VIEWS = process.env.TAP_EVERY_CONTROL ? { ...VIEWS, ...RARE_VIEWS } : VIEWS;
