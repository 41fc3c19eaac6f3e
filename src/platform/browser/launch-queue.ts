interface LaunchQueue {
  setConsumer(consumer: (launch: { files: readonly FileSystemFileHandle[] }) => unknown): void;
}

/** Calls `onFiles` with the files that the system has asked the installed app to open, now or later. */
export function watchLaunchFiles(onFiles: (files: File[]) => unknown): void {
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(async ({ files }) => {
    if (files.length) await onFiles(await Promise.all(files.map((handle) => handle.getFile())));
  });
}
