import { defineConfig } from '@playwright/test'

export default defineConfig({
  testDir: 'e2e',
  // Windows on one display would take the keyboard focus from each other.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
})
