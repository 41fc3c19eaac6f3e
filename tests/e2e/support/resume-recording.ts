import { createReplayInputSource } from '../../support/recording';

const createStoredRecord = (value) => ({ version: 1, stamp: 1, value });

/** Resumes a recording from its save, as an ordinary run whose inputs are replayed. */
export async function resumeRecording(app, gameId, { mode, saved: { content, ...save }, inputs }) {
  await app.seedRecords({
    [`run/${gameId}/auto`]: createStoredRecord({ id: 1, mode, day: 1, savedAt: 1, numbers: {}, ...save }),
    ...(content && { [`run-content/${gameId}/auto`]: createStoredRecord(content) }),
  });
  await app.open(`/${gameId}`);
  await app.page.evaluate(`void (window.replay = (${createReplayInputSource})(${JSON.stringify(inputs)}))`);
  await app.tap('Continue');
  await app.page.getByRole('timer').waitFor();
  await app.page.evaluate(
    "void (document.querySelector('by-game-viewport').controller.session.inputSource = replay)",
  );
  await app.waitUntilPlaying();
}
