import { CAMPAIGN_LEVELS } from '../../../scripts/campaign/select-levels';

/** Stores progress in which the level at each index of `starMasks` has those stars. A mask of 0 stores nothing. */
export function seedCampaignProgress(app, starMasks) {
  const results = starMasks.flatMap((starMask, index) =>
    starMask ? [[CAMPAIGN_LEVELS[index].id, { starMask, bestTicks: 4000 }]] : [],
  );
  const value = { resultsByLevelId: Object.fromEntries(results), playedAt: 1 };
  return app.seedRecords({ 'campaign/bricks': { version: 1, stamp: 1, value } });
}

/** Makes the bot play the running level at once, to its end. The next frame shows the result. */
export const clearLevelWithBot = ({ page }) =>
  page.locator('by-game-viewport[running]').evaluate(async ({ controller, loadedGame }) => {
    const createBot = await loadedGame.game.loadBot();
    const { session } = controller;
    session.inputSource = createBot(1, 1);
    session.state.unlimitedLives = true;
    session.run(60_000);
  });

/** From another route: unlocks the last level, starts it and ends it as won. */
export async function winLastLevel(app) {
  await seedCampaignProgress(app, Array(CAMPAIGN_LEVELS.length - 1).fill(1));
  await app.open('/bricks/campaign/play');
  await app.tap('Play');
  await app.waitUntilPlaying();
  await app.getState((state) => void (state.phase = 'won'));
}
