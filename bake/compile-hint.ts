import type { Plugin } from 'vite';

/** It counts only on a file's first line. Other browsers take it for the comment that it is. */
const HINT = '//# allFunctionsCalledOnLoad\n';

/**
 * Has Chromium compile the chunks that hold these modules whole, off the main thread and as they arrive. Otherwise each
 * function is compiled on its first call, in the middle of loading or of a frame.
 */
export function compileHintPlugin(modules: RegExp): Plugin {
  const hintFor = ({ moduleIds }: { moduleIds: string[] }) => (moduleIds.some((id) => modules.test(id)) ? HINT : '');
  return {
    name: 'compile-hint',
    apply: 'build',
    // A file's name must change with its bytes, which the service worker checks.
    augmentChunkHash: hintFor,
    generateBundle: {
      // Vite puts a line of its own at the top of a chunk, above any banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) if (file.type === 'chunk') file.code = hintFor(file) + file.code;
      },
    },
  };
}
