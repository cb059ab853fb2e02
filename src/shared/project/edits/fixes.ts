import { amountInField } from '../../formula/amount'
import { compileFormula, constantIn } from '../../formula/compile'
import { normalise, tokenise } from '../../formula/tokens'
import { TOLERANCE } from '../../limits'
import { message, type Message } from '../../message'
import { isRemainder } from '../../tree/compile'
import { FORMULA_FIELDS, mapFormulas, type Owner } from '../../tree/fields'
import { FormulaScope } from '../../tree/formula-scope'
import type { Tree, TreeNode } from '../../tree/model'
import { doubtAboutVariable } from '../../tree/money'
import type { Place, Problem } from '../../tree/solution'
import type { Project } from '../document'
import type { Draft } from '../patch'
import { sitesOf, writeSite, type Site } from './mentions'
import { pathTo, setType } from './tree'

export interface Fix {
  label: Message
  apply(draft: Draft): void
}

/** Probabilities that miss 1 by more than this were not merely rounded. */
const NEAR_MISS = 0.02 + TOLERANCE

/** Without the noise of doubles: 0.99, not 0.9900000000000001. */
const tidy = (value: number): string => String(Number(value.toPrecision(14)))

function probabilityFix({ nodes }: Project, chance: TreeNode | undefined): Fix | undefined {
  const states = chance?.children.flatMap((id) => nodes.get(id) ?? []) ?? []
  const blank = states.filter(({ p }) => !p.trim())
  const given = states.filter(({ p }) => p.trim() && !isRemainder(p))
  // What is no constant is NaN, so that no fix overwrites it.
  const values = given.map(({ p }) => constantIn(p))
  const sum = values.reduce((total, value) => total + value, 0)
  const complete = given.length === states.length
  const rewrite = (label: Message, which: TreeNode[], text: (nth: number) => string): Fix => ({
    label,
    apply: (draft) => which.forEach(({ id }, nth) => draft.update('nodes', id, { p: text(nth) })),
  })

  if (values.some((value) => value < 0)) return undefined
  if (values.some((value) => value > 1)) {
    const whole = complete ? Math.abs(sum / 100 - 1) <= NEAR_MISS : sum <= 100
    // In 70 and 0.3, or 70 and 30%, the smaller one is a probability already.
    const large = given.filter((_, nth) => values[nth] > 1)
    const mixed = values.reduce((total, value) => total + (value > 1 ? value / 100 : value), 0)
    const meant = complete && Math.abs(mixed - 1) <= TOLERANCE ? large : whole ? given : []
    if (meant.length === 0 || meant.some(({ p }) => normalise(p).includes('%'))) return undefined
    if (!complete && values.some((value) => value < 2 && value > 0)) return undefined
    return rewrite(message('guidance.fixPercent'), meant, (nth) => `${tidy(constantIn(meant[nth].p))}%`)
  }
  if (blank.length === 1 && given.length === states.length - 1 && !(sum > 1 + TOLERANCE)) {
    return rewrite(message('guidance.fixRemainder'), blank, () => '#')
  }
  if (!complete || !(Math.abs(sum - 1) <= NEAR_MISS)) return undefined
  if (values.every((value) => value === values[0])) {
    const share = `1/${states.length}`
    return rewrite(message('guidance.fixEqual', { share }), states, () => share)
  }
  // A division adds up exactly, and keeps what was typed in sight.
  return rewrite(message('guidance.fixRescale'), states, (nth) => `${tidy(values[nth])}/${tidy(sum)}`)
}

/** The same but for letter case, or for one character added, dropped, changed or swapped with the next. */
function isSlipFor(typed: string, name: string): boolean {
  const [a, b] = [typed.toLowerCase(), name.toLowerCase()]
  if (a === b) return true
  if (Math.max(a.length, b.length) < 3) return false
  let at = 0
  while (a[at] === b[at]) at++
  const sameAfter = (inA: number, inB: number) => a.slice(at + inA) === b.slice(at + inB)
  const swapped = a[at] === b[at + 1] && a[at + 1] === b[at] && sameAfter(2, 2)
  return sameAfter(1, 0) || sameAfter(0, 1) || sameAfter(1, 1) || swapped
}

/** The formulas that a problem's place stands for. A slip in one cash flow is mended in all those of its branch. */
function sitesAt({ variables, trees, nodes }: Project, place: Place): Site[] {
  const named = (owner: Owner, record?: { id: string }, field?: string) =>
    (record ? sitesOf(owner, record) : []).filter(({ path }) => path[0] === field)
  if ('variable' in place) return named('variable', variables.get(place.variable), 'value')
  if ('tree' in place) return named('tree', trees.get(place.tree), place.field)
  const node = nodes.get(place.node)
  return [
    ...named('branch', node, place.field),
    ...named('node', node, place.field).filter(({ path }) => path[1] === place.item),
  ]
}

/** A fix that passes the formulas at a place through `change`. Undefined where that would change nothing. */
function rewriting(project: Project, place: Place, label: Message, change: (text: string) => string): Fix | undefined {
  const sites = sitesAt(project, place).filter(({ text }) => change(text) !== text)
  if (sites.length === 0) return undefined
  return { label, apply: (draft) => sites.forEach((site) => writeSite(draft, site, change(site.text))) }
}

function spellingFix(project: Project, { place, cause }: Problem): Fix | undefined {
  const typed = cause?.params?.name
  if (typeof typed !== 'string') return undefined
  const path = 'node' in place ? pathTo(project.nodes, place.node) : []
  // A node's own variables hold for what is below it, not for the branch that leads to it.
  const above = 'node' in place && place.field === 'variables' ? path : path.slice(0, -1)
  const branch = 'node' in place && above !== path && place.field !== 'p' ? path.at(-1) : undefined
  const { names } = new FormulaScope(project.variables.values(), project.nodes, above, branch)
  if ('variable' in place || ('tree' in place && (place.field === 'endPayoff' || place.field === 'endMeasures'))) {
    for (const { sets } of project.nodes.values()) for (const { name } of sets) names.push(normalise(name))
  }
  const own = 'variable' in place ? project.variables.get(place.variable)?.name : undefined
  const close = new Set(names.filter((name) => name !== normalise(own ?? '') && isSlipFor(typed, name)))
  if (close.size !== 1) return undefined
  const [name] = close
  return rewriting(project, place, message('guidance.fixName', { name }), (text) =>
    (compileFormula(text).names.some((each) => each.name === typed) ? tokenise(text) : [])
      .filter(({ start, end }) => normalise(text.slice(start, end)) === typed)
      .reduceRight((fixed, { start, end }) => fixed.slice(0, start) + name + fixed.slice(end), text),
  )
}

/** Only for an amount with a currency, as any other may be a count, and where no tree has another unit. */
function unitFix(project: Project, tree: Tree, { place, cause }: Problem): Fix | undefined {
  const { text: typed, unit = '' } = cause?.params ?? {}
  if (typeof typed !== 'string' || !amountInField(typed)?.currency) return undefined
  if ([...project.trees.values()].some((other) => other.unit !== tree.unit)) return undefined
  const label = message('guidance.fixUnit', { unit })
  const converted = (text: string) => {
    const money = doubtAboutVariable(text, tree)?.params?.money
    return typeof money === 'string' ? money : text
  }
  if (!('variable' in place)) return rewriting(project, place, label, converted)
  return {
    label,
    apply(draft) {
      const fields = mapFormulas(FORMULA_FIELDS.variable, draft.get('variables', place.variable), (text, role) =>
        role === 'distribution' ? text.replace(/[^(),（），\s][^(),（），]*/g, converted) : converted(text),
      )
      draft.update('variables', place.variable, fields)
    },
  }
}

/** The obvious way out of a problem, where there is just one. */
export function fixFor(project: Project, tree: Tree, problem: Problem): Fix | undefined {
  const { place, cause } = problem
  const node = 'node' in place ? project.nodes.get(place.node) : undefined
  switch (cause?.key) {
    case 'tree.badSum':
      return probabilityFix(project, node)
    case 'tree.outOfRange':
    case 'tree.noProbability':
      return probabilityFix(project, project.nodes.get(node?.parent ?? ''))
    case 'tree.noStates':
    case 'tree.noAlternatives':
    case 'tree.danglingReuse':
      return node?.parent
        ? { label: message('guidance.fixEnd'), apply: (draft) => setType(draft, node.id, 'end') }
        : undefined
    case 'tree.noSuchFeature': {
      const name = cause.params?.name
      if (!node?.from || typeof name !== 'string') return undefined
      const from = { ...node.from, case: node.from.case.filter(({ feature }) => feature !== name) }
      return {
        label: message('guidance.fixDropFeature', { name }),
        apply: (draft) => draft.update('nodes', node.id, { from }),
      }
    }
    case 'formula.unknownName':
      return spellingFix(project, problem)
    case 'tree.rateHigh':
      return rewriting(project, place, message('guidance.fixPercent'), (text) =>
        /^[\d.]+$/.test(text.trim()) ? `${text.trim()}%` : text,
      )
    case 'tree.scaleInDoubt':
      return unitFix(project, tree, problem)
    default:
      return undefined
  }
}
