// Runs the kill test at length: `npm run soak -- [rounds] [seed]`.
import { playwright } from './playwright.js'
import { main } from './process.js'
import { build, setUp } from './setup.js'
import { TEST_PACKAGES } from './system.js'

const [rounds = '200', seed = '1'] = process.argv.slice(2)

await main(async () => {
  await setUp(TEST_PACKAGES)
  await build()
  return playwright(['e2e/kill.spec.ts'], { KILL_ROUNDS: rounds, KILL_SEED: seed })
})
