import { formatPercent } from '../../format'
import { nameInWords, type Message } from '../../message'
import { solverFor } from '../../project/solve'
import { chart, hint, notice, section, table, type Block, type Blocks } from '../blocks'
import { defineAnalysis, type Audience } from '../definition'
import { amountCell } from '../input-format'
import { perfectInformation, type Information } from './information'
import type { EventInformation } from './worth'
import { informationAnswer, rankedEvents } from './sentences'
import { choiceAt, laterJson, namesInWords } from '../plan/plan'

const MOST_BARS = 12
const MOST_ROWS = 100
const MOST_STATES = 500

function ranking(result: Information, { tree, t }: Audience): Blocks {
  const ranked = rankedEvents(result)
  const title = t('information.title')
  const bars = ranked
    .slice(0, MOST_BARS)
    .flatMap(({ label, evpi }) => (evpi === null ? [] : { name: nameInWords(label, t), ...amountCell(evpi, tree) }))
  return [
    bars.some(({ value }) => value > 0) && chart({ kind: 'bars', title, bars }),
    table({
      title,
      headers: [t('information.event'), t('information.without'), t('information.with'), t('information.worth')],
      rows: ranked
        .slice(0, MOST_ROWS)
        .map((event) => [
          nameInWords(event.label, t),
          amountCell(result.value, tree),
          ...(event.evpi === null
            ? ['–', t('information.undefined')]
            : [amountCell(event.valueWith, tree), amountCell(event.evpi, tree)]),
        ]),
    }),
    ranked.length > MOST_ROWS && hint(t('app.andMore', { count: ranked.length - MOST_ROWS })),
    result.riskAverse && hint(t('information.certaintyEquivalents')),
  ]
}

function ifKnown(event: EventInformation, { tree, t }: Audience): Block {
  const title = t('information.ifKnown', { event: event.label })
  if (event.evpi === null) return section(title, [notice('info', [t(event.reason)])])
  const { states, assumption, node } = event
  if (states.length === 0) return section(title, [], { hint: t('information.unreachable') })
  const words = (name: string | Message) => nameInWords(name, t)
  // Later choices get a column only where the first ones leave two plans looking alike.
  const shown = states.slice(0, MOST_STATES)
  const kindsOf = (plans: unknown[]) => new Set(plans.map((plan) => JSON.stringify(plan))).size
  const hasLater = kindsOf(shown.map((each) => [each.choices, each.later])) > kindsOf(shown.map((each) => each.choices))
  const headers = [
    t('information.state'),
    t('information.choice'),
    ...(hasLater ? [t('plan.later')] : []),
    t('editor.probability'),
    t('editor.value'),
  ]
  const laterIn = ({ later, more }: (typeof states)[number]) =>
    [...later.map((each) => t(choiceAt(each))), ...(more > 0 ? [t('app.andMore', { count: more })] : [])].join('; ')
  const rows = shown.map((state) => [
    words(state.name),
    state.choices.map((tied) => tied.map(words).join(' / ')).join(' → ') || t('information.noChoiceYet'),
    ...(hasLater ? [laterIn(state) || '–'] : []),
    { value: state.p, shown: formatPercent(state.p) },
    amountCell(state.value, tree),
  ])
  const more = states.length - MOST_STATES
  const content = [table({ title, headers, rows }), more > 0 && hint(t('app.andMore', { count: more }))]
  return section(title, content, { hint: assumption && t(assumption), target: node })
}

function blocks(result: Information, audience: Audience): Blocks {
  const { tree, t, medium } = audience
  const [title, ranked] = [t('information.title'), rankedEvents(result)]
  if (ranked.length === 0) return []
  if (medium === 'window') {
    const overview = section(title, ranking(result, audience), { hint: t('information.hint') })
    return [overview, ...ranked.map((event) => ifKnown(event, audience))]
  }
  const plans = ranked
    .filter((event) => event.evpi)
    .slice(0, MOST_BARS)
    .map((event) => ifKnown(event, audience))
  const noted = ({ label }: EventInformation, note?: Message) =>
    note ? [t('information.noted', { name: label, note })] : []
  if (medium === 'paper') {
    const notes = result.events.flatMap((event) => noted(event, event.evpi === null ? event.reason : event.assumption))
    return [...ranking(result, audience), hint(t('information.hint')), notice('info', notes), ...plans]
  }
  const rows = ranked.map((event) =>
    event.evpi === null
      ? ['–', ...noted(event, event.reason)]
      : [amountCell(event.evpi, tree), nameInWords(event.label, t)],
  )
  const assumptions = result.events.flatMap((event) => (event.evpi === null ? [] : noted(event, event.assumption)))
  return [tree.rule === 'expected' && table({ title, headers: [], rows }), ...plans, notice('warning', assumptions)]
}

export const information = defineAnalysis({
  id: 'information',
  title: 'analysis.information',
  usage: 'information.usage',
  applies: ({ tree, solution }) => tree.rule === 'expected' && solution.node.some(({ type }) => type === 'chance'),
  run: ({ project, tree }) => perfectInformation(solverFor(project, tree)),
  answer: (result, { tree, language }) => informationAnswer(result, tree, language),
  blocks,
  inReport: { title: 'report.information', isKey: ({ events }) => events.some(({ evpi }) => evpi !== null) },
  json: ({ value, events }, { t }) => ({
    value,
    events: events.map((event) => ({
      name: nameInWords(event.name, t),
      evpi: event.evpi,
      ...(event.evpi === null
        ? { reason: t(event.reason) }
        : {
            valueWith: event.valueWith,
            states: event.states.map(({ name, p, value: known, choices, later }) => ({
              name: nameInWords(name, t),
              p,
              value: known,
              choices: choices.map((tied) => namesInWords(tied, t)),
              later: later.map((each) => laterJson(each, t)),
            })),
          }),
    })),
  }),
})
