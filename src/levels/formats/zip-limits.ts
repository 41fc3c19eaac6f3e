export const MAX_ZIP_MEGABYTES = 100;
/** Counts the bytes that are unpacked, not the declared sizes. A binary entry is unpacked only to its first chunk. */
export const MAX_ZIP_UNPACKED_MEGABYTES = 100;
export const MAX_ZIP_ENTRIES = 5000;

export const MAX_ZIP_BYTES = MAX_ZIP_MEGABYTES * 1024 * 1024;
export const MAX_ZIP_UNPACKED_BYTES = MAX_ZIP_UNPACKED_MEGABYTES * 1024 * 1024;
