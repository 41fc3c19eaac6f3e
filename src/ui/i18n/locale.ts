import { configureLocalization, str, type LocaleModule } from '@lit/localize';

/** A bundle from scripts/vite/locales.ts: parallel arrays of ids and texts with `{0}` placeholders. */
interface Translations {
  /** Suffixes of equal length, and then in full the ids whose suffix is ambiguous. */
  ids: string[];
  texts: string[];
}

const BUNDLE_LOADERS = {
  home: import.meta.glob<Translations>('./locales/*.xlf', { query: '?home' }),
  play: import.meta.glob<Translations>('./locales/*.xlf', { query: '?play' }),
  other: import.meta.glob<Translations>('./locales/*.xlf', { query: '?other' }),
};

/** Initially only the messages of the home screen. */
const requiredBundles = new Set<keyof typeof BUNDLE_LOADERS>(['home']);
const templatesByLocale: Record<string, Map<string, unknown>> = {};
let requestedLocale = 'en';

function parseTemplate(text: string): unknown {
  const parts = text.split(/\{(\d)\}/);
  const [strings, values] = [0, 1].map((parity) => parts.filter((_, index) => index % 2 === parity));
  return values.length ? str(Object.assign(strings, { raw: strings }), ...values.map(Number)) : text;
}

async function loadLocale(locale: string): Promise<LocaleModule> {
  const bundles = await Promise.all(
    [...requiredBundles].map((bundle) => BUNDLE_LOADERS[bundle][`./locales/${locale}.xlf`]()),
  );
  const templates = (templatesByLocale[locale] ??= new Map());
  for (const { ids, texts } of bundles)
    ids.forEach((id, index) => templates.set(id, parseTemplate(texts[index])));
  const idLength = bundles[0].ids[0].length;
  return {
    templates: new Proxy(
      {},
      { get: (_, id: string) => templates.get(id) ?? templates.get(id.slice(-idLength)) },
    ),
  };
}

/** Loads the messages of a first game and the notices. Any that fail to load stay in English. */
export async function loadPlayMessages(): Promise<void> {
  requiredBundles.add('play');
  if (requestedLocale !== 'en') await loadLocale(requestedLocale).catch(() => undefined);
}

/** Like `loadPlayMessages`, but includes every other message. */
export function loadAllMessages(): Promise<void> {
  requiredBundles.add('other');
  return loadPlayMessages();
}

/** The native name of each supported language, by locale code. */
export const LANGUAGES: Record<string, string> = {
  en: 'English',
  ru: 'Русский',
  ja: '日本語',
  'zh-Hans': '简体中文',
};

const { getLocale, setLocale } = configureLocalization({
  sourceLocale: 'en',
  targetLocales: Object.keys(LANGUAGES).slice(1),
  loadLocale,
});

export { getLocale };

export const getLanguageSubtag = (tag: string): string => tag.split('-')[0].toLowerCase();

/** Returns the supported locale for the first of `requestedTags` that has one, or else English. */
export function matchLanguage(requestedTags: readonly string[]): string {
  const supportedLocales = Object.keys(LANGUAGES);
  return (
    requestedTags.flatMap((tag) =>
      supportedLocales.filter((code) => getLanguageSubtag(code) === getLanguageSubtag(tag)),
    )[0] ?? 'en'
  );
}

export async function applyLanguage(preferredLanguage: string): Promise<void> {
  const locale = (requestedLocale = matchLanguage([preferredLanguage, ...navigator.languages]));
  // If the locale fails to load, the previous one stays active.
  if (locale !== getLocale()) await setLocale(locale).catch(() => undefined);
  document.documentElement.lang = getLocale();
}
