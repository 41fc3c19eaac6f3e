// Compiled, never run, by message-ids.test.ts. Each `@ts-expect-error` marks a mistake that must not compile.
import { defineMessages, type MessageIdOf } from '../../../src/games/messages';
import { defineManifest, type Game, type ViewServices } from '../../../src/games/types';
import type { VirtualControl } from '../../../src/platform/input/controls';
import type { NoteSequence } from '../../../src/platform/audio/note-sequence';

const getMessages = defineMessages(() => ({
  hintTouch: '',
  hintKeys: '',
  hintGamepad: '',
  hintTilt: '',
  soloAbout: '',
  coins: '',
  steering: '',
  drag: '',
  jump: '',
  theme: '',
  wave: (wave: number) => `${wave}`,
}));
type MessageId = MessageIdOf<typeof getMessages>;
type SampleGame = Game<object, unknown, unknown, MessageId, 'solo'>;

declare const game: SampleGame;
declare const services: ViewServices<MessageId>;
declare const control: VirtualControl<MessageId>;
declare const notes: NoteSequence;
declare function createUntypedView(surface: unknown, services: ViewServices<string>): never;
const [mode] = game.modes;

export const validParts: Partial<SampleGame>[] = [
  { modes: [{ id: 'solo', hudStats: [{ id: 'coins' }], resultStats: [], rankedStat: { id: 'score' } }] },
  { settings: [{ id: 'steering', defaultValue: 'drag', choices: ['drag'] }] },
  { controls: { ...game.controls, getVirtualControls: () => [{ ...control, id: 'jump' }] } },
  { controls: { ...game.controls, getTouchHintId: () => 'hintTilt' } },
];

export const invalidParts: Partial<SampleGame>[] = [
  // @ts-expect-error Unknown mode id.
  { modes: [{ ...mode, id: 'soloo' }] },
  // @ts-expect-error Unknown stat id.
  { modes: [{ ...mode, hudStats: [{ id: 'coinz' }] }] },
  // @ts-expect-error Unknown setting id.
  { settings: [{ id: 'stearing', defaultValue: true }] },
  // @ts-expect-error Unknown choice id.
  { settings: [{ id: 'steering', defaultValue: 'drag', choices: ['drag', 'dragg'] }] },
  // @ts-expect-error Unknown control id.
  { controls: { ...game.controls, getVirtualControls: () => [{ ...control, id: 'jmup' }] } },
  // @ts-expect-error Unknown hint id.
  { controls: { ...game.controls, getTouchHintId: () => 'hintTlit' } },
  // @ts-expect-error Level select needs the message `levelSelectTitle`.
  { levelCount: 3 },
  // @ts-expect-error The view accepts any string as a message id.
  { createView: createUntypedView },
];

services.translate('wave', 1);
services.playMusic({ ...notes, id: 'theme' });
// @ts-expect-error Unknown message id.
services.translate('wvae', 1);
// @ts-expect-error Unknown track id.
services.playMusic({ ...notes, id: 'thmee' });

const manifest = {
  id: 'sample',
  getTitle: () => '',
  getModeTitles: () => ({ solo: '' }),
  loadMessages: async () => getMessages,
  loadGame: async () => game,
};

declare function loadMessagesWithout<Id extends MessageId>(
  id: Id,
): () => Promise<() => Omit<ReturnType<typeof getMessages>, Id>>;
declare const untypedGame: Game;

defineManifest(manifest);
// @ts-expect-error Missing mode title.
defineManifest({ ...manifest, getModeTitles: () => ({ soloo: '' }) });
// @ts-expect-error Missing message.
defineManifest({ ...manifest, loadMessages: loadMessagesWithout('coins') });
// @ts-expect-error The game does not declare its ids.
defineManifest({ ...manifest, loadGame: async () => untypedGame });

declare const gameWithoutMessages: Game<object, unknown, unknown, 'score', 'solo'>;
const minimalManifest = { ...manifest, loadGame: async () => gameWithoutMessages };

defineManifest(minimalManifest);
// @ts-expect-error Missing default hint.
defineManifest({ ...minimalManifest, loadMessages: loadMessagesWithout('hintKeys') });
// @ts-expect-error Missing mode description.
defineManifest({ ...minimalManifest, loadMessages: loadMessagesWithout('soloAbout') });
