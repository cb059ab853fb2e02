import { main } from './process.js'
import { playwright } from './playwright.js'
import { setUp } from './setup.js'
import { TEST_PACKAGES } from './system.js'

// These tests install from the registry and take minutes, so `npm test` leaves them out.
await main(async () => {
  await setUp(TEST_PACKAGES)
  return playwright(['--grep=@npm'])
})
