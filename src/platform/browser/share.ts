/** Long enough for the browser to have read the file. */
const URL_REVOKE_DELAY_MS = 30_000;
/** Only the message distinguishes a cancellation from an AbortError such as Chromium's "Share failed". */
const SHARE_FAILURE_MESSAGE = /fail|error/i;

export function downloadFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), URL_REVOKE_DELAY_MS);
}

/**
 * Opens the system share sheet. Call it synchronously from a tap handler. Files must be named .txt or .png,
 * since Chromium rejects other types. After `failed`, the caller must offer a fallback.
 */
export async function openShareSheet(data: ShareData): Promise<'shared' | 'canceled' | 'failed'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    const { name, message } = error as Error;
    return name === 'AbortError' && !SHARE_FAILURE_MESSAGE.test(message) ? 'canceled' : 'failed';
  }
}

/** Returns false if the Clipboard API is unavailable, as over plain HTTP, or permission is denied. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
