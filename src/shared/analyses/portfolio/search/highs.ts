// oxlint-disable-next-line typescript/triple-slash-reference -- an ambient module cannot be imported
/// <reference path="./runtime.d.ts" />
import loadHighs, { type Highs, type InitOptions } from 'highs'
import inlined from 'highs/runtime?inline'
import { fromBase64 } from '../../../base64'
import type { Program, Solved } from './program'

declare const WebAssembly: {
  compile(bytes: Uint8Array): Promise<object>
  instantiate(compiled: object, imports: object): Promise<object>
}

/** With a few budgets, cuts and restarts cost more than they save. */
const FEW_DENSE_ROWS = {
  mip_allow_cut_separation_at_nodes: false,
  mip_allow_restart: false,
  mip_pool_soft_limit: 1,
  mip_pscost_minreliable: 0,
}

/** A start is nearly the best already, so the time goes on the proof. */
const NO_HEURISTICS = {
  mip_heuristic_run_rins: false,
  mip_heuristic_run_rens: false,
  mip_heuristic_run_root_reduced_cost: false,
  mip_heuristic_run_feasibility_jump: false,
  mip_heuristic_effort: 0,
}

/** Among more columns the interior-point method is the faster. */
const MOST_FOR_SIMPLEX = 5_000

let loading: Promise<Highs> | undefined

/** The WebAssembly comes inside this module, so nothing is fetched. The loader ignores its own `wasmBinary`. */
async function load(): Promise<Highs> {
  const compiled = await WebAssembly.compile(fromBase64(inlined.slice(inlined.indexOf(',') + 1)))
  const instantiateWasm = (imports: object, done: (instance: object) => void) =>
    void WebAssembly.instantiate(compiled, imports).then(done)
  return loadHighs({ instantiateWasm } as InitOptions)
}

/** This module is large: import it only when it is wanted. */
export async function runHighs({ gains, rows, whole, start, nodes, seconds }: Program): Promise<Solved> {
  const highs = await (loading ??= load())
  const { modelStatus, variableType, objectiveSense, solutionStatus } = highs.constants
  const size = { numCols: gains.length, numRows: rows.length }
  const starts = [0]
  for (const { columns } of rows) starts.push(starts[starts.length - 1] + columns.length)
  const data = {
    ...size,
    sense: objectiveSense.maximize,
    colCost: gains,
    colLower: gains.map(() => 0),
    colUpper: gains.map(() => 1),
    rowLower: rows.map(() => -highs.infinity),
    rowUpper: rows.map(({ most }) => most),
    matrix: {
      ...size,
      format: 'csr' as const,
      starts,
      indices: rows.flatMap(({ columns }) => columns),
      values: rows.flatMap(({ weights }) => weights),
    },
    ...(whole && { integrality: gains.map(() => variableType.integer) }),
  }
  return highs.withModel(data, (model): Solved => {
    model.options.set({
      output_flag: false,
      // By default it stops within 0.01% of the best, and calls that optimal.
      mip_rel_gap: 0,
      mip_max_nodes: nodes,
      time_limit: seconds,
      ...FEW_DENSE_ROWS,
      ...(start && NO_HEURISTICS),
      ...(!whole && gains.length > MOST_FOR_SIMPLEX && { solver: 'ipm', presolve: 'off' }),
    })
    if (start) model.setSolution({ colValue: start })
    const status = model.run().modelStatus
    if (status === modelStatus.infeasible) return { proved: true, bound: -Infinity }
    const proved = status === modelStatus.optimal
    const bound = whole ? Number(model.info.get('mip_dual_bound')) : Infinity
    if (model.info.get('primal_solution_status') !== solutionStatus.feasible) return { proved: false, bound: Infinity }
    const { colValue, rowDual } = model.getSolution()
    return { proved, bound, taken: colValue, prices: rowDual }
  })
}
