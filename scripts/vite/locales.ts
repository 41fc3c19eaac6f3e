import { readFileSync } from 'node:fs';
import { DOMParser } from '@xmldom/xmldom';
import type { Plugin, Rollup } from 'vite';

/** The number of trailing characters kept of a message id, if unique. Full ids are as large as the translations. */
const ID_LENGTH = 4;

/** Matches an XLIFF file or the shared list of ids, followed by the bundle name as a query. */
const MODULE_ID_PATTERN = /^(\0\/locales\/ids|.*\.xlf)\?(home|play|other)$/;
const IDS_MODULE = '\0/locales/ids';

interface Message {
  id: string;
  /** Matches the string or template literal of the English text in compiled code. */
  sourcePattern: RegExp;
  /** The translation, with placeholders such as `{0}`. Empty if there is none. */
  text: string;
}

function createSourcePattern(sourceNodes: Node[]): RegExp {
  // Punctuation may be escaped in a literal. A node without a value is a placeholder.
  const parts = sourceNodes.map(
    ({ nodeValue }) => nodeValue?.replace(/[!-/:-@[-`{-~]/g, '\\\\?\\$&') ?? '\\$\\{.+?\\}',
  );
  return new RegExp(`(["'\`])${parts.join('')}\\1`);
}

function readMessages(file: string): Message[] {
  const xliff = new DOMParser().parseFromString(readFileSync(file, 'utf8'), 'text/xml');
  return Array.from(xliff.getElementsByTagName('trans-unit'), (unit) => {
    const getNodes = (tag: string): Node[] => Array.from(unit.getElementsByTagName(tag)[0]?.childNodes ?? []);
    return {
      id: String(unit.getAttribute('id')),
      sourcePattern: createSourcePattern(getNodes('source')),
      text: getNodes('target')
        .map((node) => (node.nodeName === 'x' ? `{${(node as Element).getAttribute('id')}}` : node.nodeValue))
        .join(''),
    };
  });
}

/** Returns those of `ids` that no other of `messages` shares a suffix with, and then the rest. */
function partitionIds(ids: string[], messages: Message[]): [uniqueIds: string[], ambiguousIds: string[]] {
  const isUnique = (id: string): boolean =>
    messages.every((other) => other.id === id || !other.id.endsWith(id.slice(-ID_LENGTH)));
  return [ids.filter(isUnique), ids.filter((id) => !isUnique(id))];
}

function createIdsModule(uniqueIds: string[], ambiguousIds: string[]): string {
  const suffixes = uniqueIds.map((id) => id.slice(-ID_LENGTH)).join('');
  return `export const ids = ['${suffixes}'.match(/.{${ID_LENGTH}}/g) ?? [], ${JSON.stringify(ambiguousIds)}].flat();`;
}

/** Returns the code of `entryFiles` and of all that they import statically. */
async function loadStaticCode(context: Rollup.PluginContext, entryFiles: string[]): Promise<string> {
  const ids = new Set(entryFiles);
  let code = '';
  for (const id of ids) {
    const module = await context.load({ id, resolveDependencies: true });
    code += module.code;
    for (const imported of module.importedIds) if (!imported.includes('node_modules')) ids.add(imported);
  }
  return code;
}

/**
 * Loads `<language>.xlf?home`, `?play` and `?other` as `ids` and `texts`. A message is in the first bundle whose
 * `entryFiles` import it statically, or else in `other`. All languages share the ids from `idSourceFile`.
 */
export function createLocalesPlugin(
  idSourceFile: string,
  entryFiles: { home: string[]; play: string[] },
): Plugin {
  let isBuild = false;
  let staticCode: Promise<string[]> | undefined;
  return {
    name: 'brickyard-locales',
    configResolved: ({ command }) => void (isBuild = command === 'build'),
    resolveId: (source) => (source.startsWith(IDS_MODULE) ? source : null),
    async load(moduleId) {
      const [, file, bundleName] = MODULE_ID_PATTERN.exec(moduleId) ?? [];
      if (!file) return null;
      const messages = readMessages(idSourceFile);
      // The development server has no module graph yet, so it puts every message in `home`.
      if (isBuild)
        staticCode ??= Promise.all(
          [entryFiles.home, entryFiles.play].map((files) => loadStaticCode(this, files)),
        );
      const [homeCode, playCode] = (await staticCode) ?? [];
      const getBundleName = ({ sourcePattern }: Message): string => {
        if (!isBuild || sourcePattern.test(homeCode)) return 'home';
        return sourcePattern.test(playCode) ? 'play' : 'other';
      };
      const ids = messages.filter((message) => getBundleName(message) === bundleName).map(({ id }) => id);
      const idGroups = partitionIds(ids, messages);
      if (file === IDS_MODULE) return createIdsModule(...idGroups);
      const texts = new Map(readMessages(file).map(({ id, text }) => [id, text]));
      const lines = idGroups
        .flat()
        .map((id) => texts.get(id) ?? '')
        .join('\n');
      return `export { ids } from ${JSON.stringify(`${IDS_MODULE}?${bundleName}`)}; export const texts = ${JSON.stringify(lines)}.split('\\n');`;
    },
  };
}
