import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'

const alias = [
  { find: '@shared', replacement: resolve('src/shared') },
  { find: /^fflate$/, replacement: resolve('src/shared/table/fflate.ts') },
]

/** HiGHS is handed its WebAssembly from inside the bundle, so its own copy of the file is not shipped as well. */
const inlineSolver = () => ({
  name: 'inline-solver',
  config: () => ({ assetsInclude: ['**/*.wasm'] }),
  transform: {
    filter: { id: /highs\.mjs$/ },
    handler: (code: string) => code.replace('new URL("highs.wasm",import.meta.url).href', '"highs.wasm"'),
  },
})

/** V8 caches only what it has compiled on loading a file. With this first line, that includes all that draws the first view. */
const compileAhead = (): Plugin => ({
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.name === 'start') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
})

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [inlineSolver()],
    build: {
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          store: 'src/main/store/process.ts',
          cli: 'src/main/cli/main.ts',
          parser: 'src/main/cli/parser.ts',
        },
        // V8 folds a module's `const` into hot loops, but not a `var`.
        output: { topLevelVar: false },
      },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be CommonJS.
    build: { rollupOptions: { input: { preload: 'src/main/shell/preload.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    resolve: { alias },
    plugins: [react(), inlineSolver(), compileAhead()],
    worker: { format: 'es', plugins: () => [inlineSolver()] },
    build: {
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      // Each file is a round trip to the main process, so all that the first view needs comes as one.
      rollupOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
    },
  },
})
