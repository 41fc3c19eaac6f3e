import { version } from '../../package.json';
import { parseCommand, type Command } from './arguments';
import { checkFiles } from './commands/check';
import { convertFile } from './commands/convert';
import { USAGE } from './messages';
import { serveApp } from './commands/serve';
import { printError } from './terminal';

const EXIT_CODES = { success: 0, failure: 1, usageError: 2 };

/** Runs the command in `args` and returns its exit code. For `serve`, returns once the server is listening. */
export async function runCli(args: string[], appDirectory: string): Promise<number> {
  const command = parseCommand(args);
  if (command.ok)
    return (await executeCommand(command.value, appDirectory)) ? EXIT_CODES.success : EXIT_CODES.failure;
  printError(`brickyard: ${command.error}\nRun "brickyard --help" to see the commands.`);
  return EXIT_CODES.usageError;
}

async function executeCommand(command: Command, appDirectory: string): Promise<boolean> {
  switch (command.name) {
    case 'serve':
      return Boolean(await serveApp(appDirectory, command));
    case 'check':
      return checkFiles(command.files, command);
    case 'convert':
      return convertFile(command.file, command.format, command.setName);
    case 'help':
    case 'version':
      console.log(command.name === 'help' ? USAGE : version);
      return true;
  }
}
