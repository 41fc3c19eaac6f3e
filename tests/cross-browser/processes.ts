import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { installAptPackages } from '../support/browser';

/** Returns the path of the first of `commands` that exists, installing the Debian `packages` if none does. */
export function requireProgram(commands, packages) {
  const find = () => commands.map((command) => which.sync(command, { nothrow: true })).find(Boolean);
  const path = find() ?? (installAptPackages(packages) && find());
  if (path) return path;
  throw new Error(`${commands[0]} is not on the PATH. On Debian: sudo apt-get install ${packages}`);
}

export const createHomeDirectory = () => mkdtempSync(join(tmpdir(), 'brickyard-engine-'));

/** Spawns a program with a temporary home directory. `stop` kills its process group and deletes the directory. */
export function startProgram(path, args, homeDirectory) {
  const inherited = Object.entries(process.env).filter(([name]) => !/^XDG_\w+_HOME$/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    HOME: homeDirectory,
    TMPDIR: homeDirectory,
    LANGUAGE: 'en_GB',
  };
  const child = spawn(path, args, { env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  const program = {
    log: '',
    async stop() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      await exited;
      rmSync(homeDirectory, { recursive: true, force: true, maxRetries: 10 });
    },
  };
  child.stderr.on('data', (text) => (program.log += text));
  return program;
}
