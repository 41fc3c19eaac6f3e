import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, it } from 'vitest';

const resolvePath = (path) => fileURLToPath(new URL(path, import.meta.url));

it('fails to compile exactly the mistyped ids and missing messages that the fixture marks', () => {
  const fixturePath = resolvePath('message-ids.fixture.ts');
  const { config } = ts.readConfigFile(resolvePath('../../../tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, resolvePath('../../..'));
  const program = ts.createProgram([fixturePath], { ...options, incremental: false, types: [] });
  const fixture = program.getSourceFile(fixturePath)!;
  // An `@ts-expect-error` above a line that compiles is also a diagnostic.
  const errors = program.getSemanticDiagnostics(fixture).map(({ start = 0, messageText }) => ({
    lineNumber: fixture.getLineAndCharacterOfPosition(start).line + 1,
    message: ts.flattenDiagnosticMessageText(messageText, '\n'),
  }));
  expect(errors).toEqual([]);
});
