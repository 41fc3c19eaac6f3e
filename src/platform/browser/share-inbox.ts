// Passes what another app shares with Brickyard from the service worker to the page, through the Cache API.

/** Must equal `share_target.action` in the manifest. Relative to the service worker and to the page. */
export const SHARE_TARGET_URL = './share-target';

const CACHE_NAME = 'brickyard-share-inbox';

export interface SharedContent {
  files: File[];
  /** The title, the text and the URL, on a line each. Android sends a link as text. */
  text: string;
}

/** Stores the form of a share target's `request`, in place of any earlier one. */
export async function storeSharedContent(request: Request): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  await cache.delete(SHARE_TARGET_URL);
  await cache.put(SHARE_TARGET_URL, new Response(await request.formData()));
}

/** Returns the stored content, if there is any, and deletes it. */
export async function takeSharedContent(): Promise<SharedContent | undefined> {
  const cache = await caches.open(CACHE_NAME);
  const form = await (await cache.match(SHARE_TARGET_URL))?.formData();
  if (!form) return undefined;
  await cache.delete(SHARE_TARGET_URL);
  const values = ['title', 'text', 'url', 'files'].flatMap((name) => form.getAll(name));
  return {
    // A form without a file has one with no name.
    files: values.filter((value) => value instanceof File).filter(({ name }) => name),
    text: values.filter((value) => value && typeof value === 'string').join('\n'),
  };
}
