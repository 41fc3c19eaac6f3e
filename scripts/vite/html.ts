import { createHash } from 'node:crypto';
import type { IndexHtmlTransformContext, Plugin, Rollup } from 'vite';
import { palette } from '../../src/platform/graphics/palette';

const CONTENT_SECURITY_POLICY =
  "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'none'";

const COLOR_VARIABLES = Object.entries(palette).map(([name, color]) => `--${name}: ${color};`);

/** Appends the canvas palette to theme.css as custom properties. */
const palettePlugin: Plugin = {
  name: 'brickyard-palette',
  enforce: 'pre',
  transform: (css, id) => (id.endsWith('/theme.css') ? `${css}:root { ${COLOR_VARIABLES.join(' ')} }` : null),
};

/** Removes the entry chunk's stylesheet from the bundle and returns it. Inlining it saves a request. */
function extractEntryStyles({ bundle = {}, chunk }: IndexHtmlTransformContext): string {
  const names = chunk?.viteMetadata?.importedCss ?? new Set();
  const [name] = names;
  const { source } = bundle[name] as Rollup.OutputAsset;
  names.delete(name);
  Reflect.deleteProperty(bundle, name);
  return String(source);
}

/** Applies only to builds, because the development server injects styles that the CSP forbids. */
function createHeadPlugin(manifest: Record<string, string>): Plugin {
  return {
    name: 'brickyard-head',
    apply: 'build',
    transformIndexHtml(html, context) {
      const styles = extractEntryStyles(context);
      const hash = createHash('sha256').update(styles).digest('base64');
      const metas = [
        {
          'http-equiv': 'Content-Security-Policy',
          content: `${CONTENT_SECURITY_POLICY}; style-src 'self' 'sha256-${hash}'`,
        },
        { name: 'theme-color', content: manifest.theme_color },
        { name: 'description', content: manifest.description },
      ];
      return {
        html: html
          .replace(/<link rel="stylesheet".*?>/, () => `<style>${styles}</style>`)
          // The page is empty until the script has run, and painting it so would only delay the script.
          .replace('<script type="module"', '$& blocking="render"'),
        tags: metas.map((attrs) => ({ tag: 'meta', attrs })),
      };
    },
  };
}

/** Returns the plugins that add the palette, inline styles and meta tags to index.html. */
export function createHtmlPlugins(manifest: Record<string, string>): Plugin[] {
  return [palettePlugin, createHeadPlugin(manifest)];
}
