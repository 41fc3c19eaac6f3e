import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAME_REGISTRY } from '../../src/games/registry';
import { BUILT_IN_LEVELS } from '../../src/games/bricks/levels/content/built-in-levels';
import { generateLevel } from '../../src/games/bricks/levels/generator/generator';
import { brickLevelType } from '../../src/games/bricks/levels/level-type';
import { writeJson } from '../../src/levels/formats/json';
import { selectRadio, getCellCenter, openEditor } from '../e2e/support/editor';
import { getCenter } from '../e2e/support/touchscreen';
import { openPage, CPU_THROTTLE_RATE, withBrowser } from './browser';
import { setTitle } from '../e2e/support/storage';
import { createZip } from '../support/zip';
import { createSyntheticSet } from './synthetic-sets';
import { createLargestLevel } from './scenes';
import { measureAction } from './action-timer';

const COMMUNITY_SETS_DIRECTORY = '../shared/lbreakout/sets';

/** Times a real tap. The target is located first, so that the lookup is not timed. */
async function measureTap(tab, locator, isDone, eventType) {
  await locator.scrollIntoViewIfNeeded();
  const [x, y] = await getCenter(locator);
  await sleep(600);
  const tap = () =>
    tab.touchscreen
      .down(x, y)
      .then(() => sleep(60))
      .then(() => tab.touchscreen.up());
  return measureAction(tab, tap, isDone, eventType);
}

async function* measureGameActions(tab) {
  for (const { id } of GAME_REGISTRY) {
    await tab.open('/');
    yield [
      `Open ${id}`,
      await measureTap(tab, tab.page.locator(`a[href="#/${id}"]`), "$('by-panel .primary')"),
    ];
    yield [
      `New game, ${id}`,
      await measureTap(tab, tab.getButton('New game'), "$('by-game-viewport[running]')"),
    ];
    await tab.waitUntilPlaying();
    yield [`Pause, ${id}`, await measureTap(tab, tab.getButton('Pause'), "$('by-panel .primary')")];
  }
}

async function* measureQuickStart(tab) {
  yield ['Play from home', await measureTap(tab, tab.getButton('Play'), "$('by-game-viewport[running]')")];
  await tab.tap('Pause');
  await tab.page.locator('by-panel:not(.input-locked)').waitFor();
  yield [
    'Retry a campaign level',
    await measureTap(tab, tab.getButton('Retry'), "$('by-game-viewport[running]')"),
  ];
  await tab.open('/');
  const mapLink = tab.page.getByRole('link', { name: 'Map' });
  yield ['Open the campaign map', await measureTap(tab, mapLink, "$('.world')")];
}

async function* measureEditorActions(tab, label, level) {
  await openEditor(tab, level);
  const [from, to] = [await getCellCenter(tab, [1, 1]), await getCellCenter(tab, [level.columns - 2, 6])];
  await tab.touchscreen.drag(from, [from[0] + 30, from[1]], { lift: false, ms: 0 });
  await sleep(500);
  yield [
    `Stroke, ${label}`,
    await measureAction(tab, () => tab.touchscreen.move(...to), 'true', 'pointermove'),
  ];
  yield [
    `Lift and store, ${label}`,
    await measureAction(tab, () => tab.touchscreen.up(), "$('header i.draft')"),
  ];
  await selectRadio(tab, 'Moss');
  await selectRadio(tab, 'Fill');
  yield [`Fill, ${label}`, await measureTap(tab, tab.page.getByLabel('Level grid'), "$('header i.draft')")];
  yield [`Undo, ${label}`, await measureTap(tab, tab.getButton('Undo'), "$('header i.draft')")];
  yield [`Stamps, ${label}`, await measureTap(tab, tab.getButton('Stamps'), "$('dialog .stamps')")];
  yield [`Place stamp, ${label}`, await measureTap(tab, tab.getButton('Whale'), "$('.commands')")];
  await tab.tap('Select all');
  yield [
    `Flip selection, ${label}`,
    await measureTap(tab, tab.getButton('Flip over'), "$('header i.draft')"),
  ];
  await selectRadio(tab, 'Brush');
  await tab.tap('Revert');
  yield [`Share, ${label}`, await measureTap(tab, tab.getButton('Share'), "$('dialog .primary')")];
  await tab.tap('Close');

  await tab.setThrottle(1);
  for (const [phaseLabel, runCount] of [
    ['first estimate', 1],
    ['whole', 20],
  ]) {
    // Discards the cached report.
    await tab.evaluate('localStorage.clear()');
    await tab.page.reload();
    const isDone = `$('by-playtest')?.report?.runCount >= ${runCount}`;
    yield [
      `Playtest ${phaseLabel}, ${label}, unthrottled`,
      await measureTap(tab, tab.getButton('Playtest'), isDone),
    ];
    await tab.page.locator('by-playtest button').last().tap();
  }
  await tab.setThrottle(CPU_THROTTLE_RATE);
}

async function* measureSetPlaytest(tab) {
  const levels = Array.from({ length: 15 }, (_, seed) => generateLevel(seed, 1 + (seed % 5)));
  const buffer = Buffer.from(writeJson(brickLevelType, { name: 'Generated', levels }));
  await measureImport(tab, [{ name: 'generated.json', mimeType: 'application/json', buffer }]);
  await tab.page.locator('.level-card', { hasText: 'Generated' }).tap();
  await tab.setThrottle(1);
  const isDone = "$('.difficulty-chart') && !$('by-set-playtest progress')";
  yield [
    'Playtest all, 15 levels, unthrottled',
    await measureTap(tab, tab.getButton('Playtest all'), isDone),
  ];
}

async function measureImport(tab, files) {
  await tab.open('/bricks/library');
  await tab.tap('Import');
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.tap('Choose files')]);
  await sleep(600);
  const metrics = await measureAction(
    tab,
    () => chooser.setFiles(files),
    "document.body.textContent.includes('Levels imported')",
    'change',
  );
  await tab.page.keyboard.press('Escape');
  return metrics;
}

async function* measureLibraryActions(tab, label, file) {
  yield [`Import, ${label}`, await measureImport(tab, [file])];
  await tab.open('/bricks');
  yield [
    `Open library, ${label}`,
    await measureTap(tab, tab.getButton('Library'), "$('.level-card canvas')?.width"),
  ];
  yield [
    `Open set, ${label}`,
    await measureTap(
      tab,
      tab.page.locator('.level-card', { hasText: 'Made up' }),
      "$('h1')?.textContent === 'Made up' && $('.level-card canvas')?.width",
    ),
  ];
  const scroll = () =>
    tab.cdp.send('Input.synthesizeScrollGesture', {
      x: 195,
      y: 600,
      yDistance: -3000,
      speed: 1500,
      gestureSourceType: 'mouse',
    });
  yield [`Scroll for 2 s, ${label}`, await measureAction(tab, scroll, 'scrollY > 2900', 'scroll')];
  await tab.tap('Play');
  yield [
    `New game, ${label}`,
    await measureTap(tab, tab.getButton('New game'), "$('by-game-viewport[running]')"),
  ];
  await tab.waitUntilPlaying();
  yield [
    `Pause and autosave, ${label}`,
    await measureTap(tab, tab.getButton('Pause'), "!$('by-game-screen').modelTask.value.hasUnsavedChanges"),
  ];

  await tab.tap('Exit');
  for (const [action, toast] of [
    ['Move later', 'Moved'],
    ['Duplicate', 'Copied'],
  ]) {
    await tab.page.locator('.level-card').first().tap();
    const isDone = `$('.toasts').textContent.includes('${toast}')`;
    yield [`${action}, ${label}`, await measureTap(tab, tab.getButton(action), isDone)];
  }
  await tab.page.locator('.level-card').first().tap();
  yield [`Edit a level, ${label}`, await measureTap(tab, tab.getButton('Edit'), "$('header i.saved')")];
  await setTitle(tab, 'Changed');
  yield [`Save level, ${label}`, await measureTap(tab, tab.getButton('Save level'), "$('header i.saved')")];
  // The set's page is scrolled, so its first rendered card is not its first level.
  const nextLevelNumber = parseInt(await tab.page.locator('header em').textContent()) + 1;
  yield [
    `Next level, ${label}`,
    await measureTap(
      tab,
      tab.getButton('Next'),
      `$('header em')?.textContent.startsWith('${nextLevelNumber}/')`,
    ),
  ];

  await tab.open('/settings');
  const downloadPromise = tab.page.waitForEvent('download', { timeout: 60_000 });
  await tab.evaluate(
    "addEventListener('click', () => (window.linked = 0), true); URL.createObjectURL = new Proxy(URL.createObjectURL, { apply: (f, self, a) => ((window.linked = 1), f.apply(self, a)) })",
  );
  yield [`Back up, ${label}`, await measureTap(tab, tab.getButton('Back up'), 'window.linked')];
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), tab.tap('Restore')]);
  const backup = await (await downloadPromise).path();
  yield [
    `Read a backup, ${label}`,
    await measureAction(tab, () => chooser.setFiles(backup), "$('dialog .backup-summary')", 'change'),
  ];
  yield [
    `Restore, ${label}`,
    await measureTap(
      tab,
      tab.page.locator('dialog .primary'),
      "$('.toasts').textContent.includes('Restored')",
    ),
  ];
}

async function* measureCommunityImport(tab) {
  if (!existsSync(COMMUNITY_SETS_DIRECTORY)) return;
  const files = readdirSync(COMMUNITY_SETS_DIRECTORY).map((name) => join(COMMUNITY_SETS_DIRECTORY, name));
  yield [`Import ${files.length} community sets`, await measureImport(tab, files)];
}

/** Imports a ZIP of 100 sets, shares one of them, and opens its link. */
async function* measurePublishingActions(tab) {
  const entries = Array.from({ length: 100 }, (_, index) => [`levels/Set ${index}`, createSyntheticSet(35)]);
  const buffer = Buffer.from(createZip(Object.fromEntries(entries)));
  yield [
    'Import a ZIP of 3,500 levels',
    await measureImport(tab, [{ name: 'sets.zip', mimeType: 'application/zip', buffer }]),
  ];
  await tab.page.locator('.level-card', { hasText: 'Set 0' }).tap();
  yield ['Share a set of 35 levels', await measureTap(tab, tab.getButton('Share'), "$('dialog .primary')")];
  const code = await tab.page.getByLabel('Set code').inputValue();
  await tab.tap('Close');
  await tab.open('/bricks/library');
  await tab.tap('Import');
  await tab.page.locator('dialog textarea').fill(code);
  yield [
    'Open a set code of 35 levels',
    await measureTap(tab, tab.getButton('Open'), "$('.set-cover canvas')?.width"),
  ];
}

function measureCheckCommand(file) {
  const startMs = performance.now();
  execFileSync(process.execPath, ['dist-cli/brickyard.js', 'check', '--play', file], { stdio: 'ignore' });
  return { doneMs: performance.now() - startMs };
}

/** Returns each action's timings by label, measured through real taps and files. */
export async function measureActions(subject, filter = '') {
  const directory = mkdtempSync(join(tmpdir(), 'brickyard-bench-'));
  const writeSetFile = (levelCount) => {
    const path = join(directory, 'Made up');
    writeFileSync(path, createSyntheticSet(levelCount));
    return path;
  };
  const scenarios = {
    'straight in': measureQuickStart,
    games: measureGameActions,
    'editor, small': (tab) => measureEditorActions(tab, 'first level', BUILT_IN_LEVELS[0]),
    'editor, large': (tab) => measureEditorActions(tab, '28×40', createLargestLevel(9)),
    'library, small': (tab) => measureLibraryActions(tab, '500 levels', writeSetFile(500)),
    'library, large': (tab) => measureLibraryActions(tab, '5000 levels', writeSetFile(5000)),
    'playtest all': measureSetPlaytest,
    community: measureCommunityImport,
    publishing: measurePublishingActions,
  };
  const timings = {};
  for (const [name, scenario] of Object.entries(scenarios)) {
    if (!name.includes(filter)) continue;
    await withBrowser(async (context) => {
      const tab = await openPage(context, subject);
      await tab.waitUntilOfflineReady();
      for await (const [label, metrics] of scenario(tab)) timings[label] = metrics;
    });
  }
  if ('command'.includes(filter)) {
    for (const levelCount of [20, 200])
      timings[`check --play, ${levelCount} levels, unthrottled`] = measureCheckCommand(
        writeSetFile(levelCount),
      );
  }
  rmSync(directory, { recursive: true });
  return timings;
}
