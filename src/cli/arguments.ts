import { parseArgs } from 'node:util';
import { fail, ok, type Result } from '../core/result';
import { FILE_FORMAT_IDS } from './level-types';

/** Fixed, because browser storage is per origin: saves made on one port are not visible on another. */
export const DEFAULT_PORT = 1986;
const ANY_ADDRESS = '0.0.0.0';
const MAX_PORT = 65535;

export type Command =
  | { name: 'help' | 'version' }
  | { name: 'serve'; port: number; host?: string }
  | { name: 'check'; files: string[]; play?: boolean; json?: boolean }
  | { name: 'convert'; file: string; format: string; setName?: string };

const OPTIONS = {
  port: { type: 'string' },
  host: { type: 'string' },
  play: { type: 'boolean' },
  json: { type: 'boolean' },
  to: { type: 'string' },
  set: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const OPTIONS_BY_COMMAND = new Map([
  ['serve', ['port', 'host']],
  ['check', ['play', 'json']],
  ['convert', ['to', 'set']],
]);

/** Parses `args` (without the executable and script paths). Returns the command or a usage error message. */
export function parseCommand(args: string[]): Result<Command, string> {
  let parsed;
  try {
    parsed = parseArgs({ args: args.map(expandHostOption), options: OPTIONS, allowPositionals: true });
  } catch (error) {
    return fail((error as Error).message);
  }
  const { values, positionals } = parsed;
  const [name = 'serve', ...files] = positionals;
  if (values.help || name === 'help') return ok({ name: 'help' });
  if (values.version) return ok({ name: 'version' });

  const allowedOptions = OPTIONS_BY_COMMAND.get(name);
  if (!allowedOptions) {
    const commandNames = [...OPTIONS_BY_COMMAND.keys()].join(', ');
    return fail(`Unknown command "${name}". Expected one of: ${commandNames}.`);
  }
  const unknownOption = Object.keys(values).find((option) => !allowedOptions.includes(option));
  if (unknownOption) return fail(`"${name}" has no option --${unknownOption}.`);

  if (name === 'check') {
    return files.length
      ? ok({ name, files, ...values })
      : fail('"check" takes one or more files, but received none.');
  }
  if (name === 'convert') {
    const format = values.to?.toLowerCase();
    if (files.length !== 1) return fail(`"convert" takes one file, but received ${formatValues(files)}.`);
    if (!format || !FILE_FORMAT_IDS.includes(format)) {
      const received = formatValues(values.to === undefined ? [] : [values.to]);
      return fail(`"convert" requires --to ${FILE_FORMAT_IDS.join(' or --to ')}, but received ${received}.`);
    }
    return ok({ name, file: files[0], format, setName: values.set });
  }
  const { port = `${DEFAULT_PORT}`, host } = values;
  if (files.length) return fail(`"serve" takes no files, but received ${formatValues(files)}.`);
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT)
    return fail(`--port takes a number up to ${MAX_PORT}, but received "${port}".`);
  return ok({ name: 'serve', port: Number(port), host });
}

function formatValues(values: string[]): string {
  return values.map((value) => `"${value}"`).join(', ') || 'none';
}

/** Rewrites a bare `--host` as `--host=0.0.0.0`, because `parseArgs` does not support optional values. */
function expandHostOption(arg: string, index: number, args: string[]): string {
  const hasNoValue = arg === '--host' && /^(-|serve$|$)/.test(args[index + 1] ?? '');
  return hasNoValue ? `--host=${ANY_ADDRESS}` : arg;
}
