export class ModuleLoadError extends Error {}

/** Returns `importPromise`, a dynamic import of `name`, with its failure as a `ModuleLoadError`. */
export function wrapImportError<Module>(name: string, importPromise: Promise<Module>): Promise<Module> {
  return importPromise.catch((cause) => {
    throw new ModuleLoadError(`Failed to load module "${name}"`, { cause });
  });
}
