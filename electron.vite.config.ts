import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'electron-vite'

const alias = { '@shared': resolve('src/shared') }

export default defineConfig({
  main: {
    // The Node build of fflate declares a `require`, which clashes with the one that electron-vite adds to its chunk.
    resolve: {
      alias: [
        { find: '@shared', replacement: alias['@shared'] },
        { find: /^fflate$/, replacement: 'fflate/browser' },
      ],
    },
    build: {
      rollupOptions: {
        input: {
          index: 'src/main/index.ts',
          store: 'src/main/store/process.ts',
          cli: 'src/main/cli/main.ts',
          parser: 'src/main/cli/parser.ts',
        },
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
    build: { minify: true, reportCompressedSize: false },
  },
})
