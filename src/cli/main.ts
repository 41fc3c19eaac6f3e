#!/usr/bin/env node
import { join } from 'node:path';
import { runCli } from './run';

// This file is bundled into dist-cli/, a sibling of the app's dist/.
// The bundle appends dynamically imported modules, which a top-level `await` would leave uninitialized.
void runCli(process.argv.slice(2), join(import.meta.dirname, '../dist')).then(
  (exitCode) => (process.exitCode = exitCode),
);
