import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import config from '../../../../lit-localize.json';
import { readTranslations } from '../../../support/translations';

const SOURCE_DIRECTORY = fileURLToPath(new URL('../../../../src/', import.meta.url));

function extractMessage({ arguments: [argument, options] }) {
  const { text, head, templateSpans } = argument.template ?? argument;
  const id = options?.properties.find(({ name }) => name.text === 'id')?.initializer.text;
  return [
    id,
    text ?? head.text + templateSpans.map(({ literal }, index) => `{${index}}${literal.text}`).join(''),
  ];
}

/** Read from the syntax alone: `npm run messages` checks types as well, which takes many seconds. */
function collectSourceMessages() {
  const messages = new Set();
  const visitNode = (node) => {
    if (ts.isCallExpression(node) && node.expression.text === 'msg')
      messages.add(String(extractMessage(node)));
    ts.forEachChild(node, visitNode);
  };
  for (const file of readdirSync(SOURCE_DIRECTORY, { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  ))
    visitNode(
      ts.createSourceFile(file, readFileSync(SOURCE_DIRECTORY + file, 'utf8'), ts.ScriptTarget.Latest),
    );
  return messages;
}

const GENERATED_ID = /^s[\da-f]{16}$/;
const getPlaceholders = (text) => String(text.match(/\{\d\}/g)?.sort());
const sourceMessages = collectSourceMessages();

describe.each(config.targetLocales)('the translation into %s', (locale) => {
  const units = readTranslations(locale);

  it('matches the messages that `npm run messages` extracts', () => {
    const translatedMessages = units.map(({ id, source }) => String([id.replace(GENERATED_ID, ''), source]));
    expect(translatedMessages.sort()).toEqual([...sourceMessages].sort());
  });

  it('has one line of text for every message', () => {
    expect(units.filter(({ target }) => !target.trim() || target.includes('\n'))).toEqual([]);
  });

  it('keeps every placeholder', () => {
    expect(units.filter(({ source, target }) => getPlaceholders(source) !== getPlaceholders(target))).toEqual(
      [],
    );
  });
});
