import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  assetsInclude: ['**/*.wasm'],
  resolve: { alias: { '@shared': resolve('src/shared') } },
  test: {
    include: ['src/**/*.test.ts', 'scripts/*.test.js'],
    setupFiles: ['src/shared/seed.fixtures.ts', 'src/shared/locales/languages.fixtures.ts'],
    testTimeout: 60_000,
    isolate: false,
  },
})
