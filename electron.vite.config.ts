import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

const alias = [
  { find: '@shared', replacement: resolve('src/shared') },
  { find: /^fflate$/, replacement: resolve('src/shared/table/fflate.ts') },
]

export default defineConfig({
  main: {
    resolve: { alias },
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
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      minify: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      // Each file is a round trip to the main process, so all that the first view needs comes as one.
      rollupOptions: { output: { codeSplitting: { groups: [{ name: 'start', tags: ['$initial'] }] } } },
    },
  },
})
