import fc from 'fast-check';
import { expect, it } from 'vitest';
import { ACTIONS } from './actions';
import { World } from './world';

const SEQUENCE_COUNT = Number(process.env.MODEL_SEQUENCES ?? 120);
const SEED = Number(process.env.MODEL_SEED ?? 14);
const MAX_COMMAND_COUNT = 50;

/** How often an action is drawn, where that is not once. */
const WEIGHTS = {
  edit: 6,
  save: 2,
  undoStep: 2,
  importSet: 3,
  publishSet: 2,
  receiveEdition: 2,
  undoLibraryEdit: 2,
  openSetLevel: 2,
  endFault: 2,
  recover: 2,
};

const runCounts = new Map();

function createCommand(name, clientIndex, choice, answer) {
  return {
    check: () => true,
    async run(_model, world) {
      const client = world.clients[clientIndex];
      world.answer = answer;
      try {
        await ACTIONS[name](world, client, choice);
        await client.tab.enqueueWrite(async () => undefined);
      } catch (error) {
        // The app reports a failed read, and does nothing.
        if (!world.endFault || !(error instanceof client.tab.StorageReadError)) throw error;
      }
      await world.settle(client);
      if (!world.endFault) await world.expectReachable();
      runCounts.set(name, (runCounts.get(name) ?? 0) + 1);
    },
    toString: () => `${name}(tab ${clientIndex}, ${choice}, ${answer})`,
  };
}

const commands = Object.keys(ACTIONS).flatMap((name) =>
  Array(WEIGHTS[name] ?? 1).fill(
    fc
      .tuple(fc.constantFrom(0, 0, 1), fc.nat(11), fc.boolean())
      .map(([clientIndex, choice, answer]) => createCommand(name, clientIndex, choice, answer)),
  ),
);

async function runSequence(sequence) {
  const world = new World();
  await fc.asyncModelRun(() => ({ model: {}, real: world }), sequence);
  await world.recover();
  await world.expectReachable();
}

it(
  `loses no acknowledged level in ${SEQUENCE_COUNT} random sequences of actions and storage faults`,
  async () => {
    const property = fc.asyncProperty(
      fc.commands(commands, { maxCommands: MAX_COMMAND_COUNT, size: 'max' }),
      runSequence,
    );
    await fc.assert(property, { seed: SEED, numRuns: SEQUENCE_COUNT });
    expect([...runCounts.keys()].sort()).toEqual(Object.keys(ACTIONS).sort());
    console.info(`Ran ${[...runCounts.values()].reduce((sum, count) => sum + count)} commands`);
  },
  SEQUENCE_COUNT * 2000,
);

/** Each step is the arguments of `createCommand`. The client index and the choice default to 0. */
const REGRESSION_SEQUENCES = {
  'a set is deleted with a pending page, after another tab has reset it': [
    ['restore'],
    ['deleteLevels', 0, 9],
    ['deleteSet'],
    ['openSetLevel'],
    ['startNew'],
    ['refuseSets'],
    ['save'],
    ['deleteSet'],
    ['deleteSet', 1],
    ['deleteSet'],
  ],
  'a set is deleted with a pending level that another tab has deleted': [
    ['importSet'],
    ['openSetLevel'],
    ['refuseSets'],
    ['edit'],
    ['endFault'],
    ['deleteLevels', 1],
    ['deleteSet', 0],
    ['deleteSet', 0],
  ],
};

it.each(Object.entries(REGRESSION_SEQUENCES))('keeps the invariants when %s', (_name, steps) =>
  runSequence(
    steps.map(([name, clientIndex = 0, choice = 0]) => createCommand(name, clientIndex, choice, false)),
  ),
);
