import { execSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../scripts/process.js'
import { figure, onElectronsNode, runEngine } from './measure.js'

/** Node cannot load its packages as they are, so they are bundled. They are LGPL, and stay in the cache. */
function peerBundle(cache) {
  const cwd = join(cache, 'sd')
  const bundle = join(cwd, 'engine.cjs')
  if (existsSync(bundle)) return bundle
  mkdirSync(cwd, { recursive: true })
  writeFileSync(join(cwd, 'package.json'), '{}')
  const input = "export { ComputationsManager } from 'sd-computations'\nexport { DataModel } from 'sd-model'"
  execSync('npm install --no-audit --no-fund sd-computations@0.6.1 sd-model@0.2.11 esbuild', { cwd })
  execSync('npx esbuild --bundle --platform=node --log-level=error --outfile=engine.cjs', { cwd, input })
  return bundle
}

export default async function measure(setting) {
  const ours = await runEngine(setting, ['trees'])
  const peer = onElectronsNode(setting.electron, [join(root, 'bench/silverdecisions.js'), peerBundle(setting.cache)])

  const agrees =
    ['solve', 'again'].every((work) => Math.abs(ours[work].value / peer[work].value - 1) < 1e-9) &&
    ours.draw.value.every((mean, nth) => Math.abs(mean - peer.draw.value[nth]) < 5 * peer.draw.errors[nth])
  if (!agrees) throw new Error(`The answers differ: ${JSON.stringify({ ours, peer })}`)

  const { independent, together } = await runEngine(setting, ['correlated'])

  const row = (work, key, target, memory) => ({
    work,
    ours: `${figure(ours[key].ms)} ms`,
    peer: `SilverDecisions, ${figure(peer[key].ms)} ms`,
    result: `${figure(peer[key].ms / ours[key].ms)} times faster`,
    target: `${figure(target)} times`,
    met: peer[key].ms >= target * ours[key].ms,
    memory,
  })
  return [
    {
      ...row('Compile and solve 100,011 nodes', 'solve', 100, `${ours.megabytes} MB against ${peer.megabytes} MB`),
      ours: `${figure(ours.solve.ms)} ms (${figure(ours.solve.first)} ms the first time)`,
    },
    row('Solve again after a variable changes', 'again', 1000),
    row('Simulate 100 nodes with 4 variables, per draw', 'draw', 1000),
    {
      work: '100,000 draws of 20 correlated inputs',
      ours: `${figure(together)} ms`,
      peer: `independent inputs, ${figure(independent)} ms`,
      result: `${figure(together / independent)} times as long`,
      target: '2 times',
      met: together <= 2 * independent,
    },
  ]
}
