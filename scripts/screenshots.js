import { playwright } from './playwright.js'
import { main } from './process.js'
import { build, setUp } from './setup.js'
import { TEST_PACKAGES } from './system.js'

await main(async () => {
  await setUp(TEST_PACKAGES)
  await build()
  return playwright(['--config', 'docs/images'])
})
