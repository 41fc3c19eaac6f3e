// The entry point that tab.ts bundles: everything that one tab holds of storage and of the editor's state.
const modules = import.meta.glob(
  [
    '../../../src/storage/**/*.ts',
    '../../../src/app/levels/editor/session/{editor-session,commands}.ts',
    '../../../src/app/play/level-window.ts',
  ],
  { eager: true },
);

export default Object.assign({}, ...Object.values(modules));
