import { toCol } from '@borgar/fx'
import type { ChartData } from '@shared/analyses/charts'
import { formatPercent } from '@shared/format'
import { labelOf } from '@shared/tree/variable-label'
import { addressOf, cellAt, type Book, type Place, type Scalar } from '@shared/workbook'
import { formatOf, spelledOut } from '@shared/workbook/guide/display'
import { deserving, SPREAD, type Swing, type Swings } from '@shared/workbook/guide/swings'
import { Workflow } from 'lucide-react'
import { openDialog } from '../../state/dialogs'
import type { Job } from '../../state/jobs'
import { t } from '../../state/language'
import { useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { DrawnChart } from '../../ui/charts'
import { JobStatus } from '../../ui/JobStatus'
import { Notice } from '../../ui/Notice'
import { useFirst } from '../../ui/show-more'
import { Section, View } from '../../ui/View'
import { estimateInWords } from '../variables/estimate-form'
import type { Linked } from './BranchDialog'
import { DiagramDialog } from './DiagramDialog'
import { InputActions, startBranching } from './InputActions'
import { linkAt, linksOf } from './links'

const MOST_BARS = 8
const FIRST_ROWS = 30

const written = (book: Book, place: Place, value: Scalar | undefined) => spelledOut(book, cellAt(book, place), value)

function nameOf(book: Book, { label, place }: Swing, all: readonly Swing[]): string {
  if (!label) return addressOf(book, place)
  const isShared = all.filter((other) => other.label === label).length > 1
  return isShared ? `${label} (${toCol(place.column)}${place.row + 1})` : label
}

function tornadoOf({ book, result: { place, variable } }: Linked, { result, inputs }: Swings): ChartData {
  const widest = inputs.filter(({ swing }) => swing > 0).slice(0, MOST_BARS)
  return {
    kind: 'tornado',
    title: t('sheets.tornado'),
    x: { label: labelOf(variable), format: formatOf(cellAt(book, place)).isPercent ? 'percent' : undefined },
    base: { at: result, label: t('sheets.saved', { value: written(book, place, result) }) },
    bars: widest.map((input, nth) => ({
      name: nameOf(book, input, inputs),
      target: String(nth),
      // The longer first, lest it hide another on its side.
      ends: input.ends
        .filter((end) => end.result !== result)
        .sort((a, b) => Math.abs(b.result - result) - Math.abs(a.result - result))
        .map(({ at, result: value }) => ({
          value,
          label: written(book, input.place, at),
          series: typeof at === 'number' && at < Number(input.value) ? 1 : 0,
        })),
      marks: [],
    })),
  }
}

function answerOf({ book, result: { place, variable } }: Linked, { result, inputs }: Swings): string {
  const said = { label: labelOf(variable), value: written(book, place, result) }
  const names = deserving(inputs).map((input) => t('tree.quoted', { name: nameOf(book, input, inputs) }))
  return t('sheets.answer', {
    result: t(cellAt(book, place)?.value === undefined ? 'sheets.uncompared' : 'sheets.agrees', said),
    inputs: names.length > 0 ? t('sheets.deserve', { count: names.length, names }) : t('sheets.unmoved'),
  })
}

type Props = Linked & { job: Job<Swings | undefined>; onShow: (place: Place) => void }

/** Our result beside Excel's, and the typed cells that feed it, by how far each moves it. */
export function WhatMatters({ job, onShow, ...linked }: Props) {
  const { book, result } = linked
  const swings = job.pending ? undefined : job.value
  const [shown, more] = useFirst(swings?.inputs ?? [], FIRST_ROWS)
  const { variables } = useProject()
  const links = linksOf(variables, linked.workbook, book, 'inputs')
  function estimateAt(place: Place) {
    const variable = linkAt(links, place)?.variable
    return variable?.distribution && <p className="hint">{estimateInWords(variable, [...variables.values()])}</p>
  }
  if (!swings) {
    const hasFailed = !job.pending && job.reasons.length > 0
    return (
      <View answer={hasFailed ? t('sheets.cannotWork', { label: labelOf(result.variable) }) : undefined}>
        <JobStatus job={job} />
      </View>
    )
  }
  const { inputs, untried, warnings } = swings
  const open = ({ place, choices }: Swing) => startBranching(linked, place, choices ? 'decision' : 'chance')
  return (
    <View answer={answerOf(linked, swings)}>
      <Notice tone="warning" messages={warnings} />
      {inputs[0]?.swing > 0 && (
        <div className="stack">
          <DrawnChart chart={tornadoOf(linked, swings)} onOpen={(nth) => open(inputs[Number(nth)])} />
          <p className="hint">{t('sheets.tornadoHint', { spread: formatPercent(SPREAD) })}</p>
        </div>
      )}
      <Section
        title={t('sheets.feeders', { count: inputs.length })}
        hint={untried > 0 ? t('sheets.untried', { number: untried }) : undefined}
        actions={
          inputs.length > 0 && (
            <Button icon={Workflow} onClick={() => openDialog(<DiagramDialog {...linked} inputs={inputs} />)}>
              {t('sheets.startDiagram')}
            </Button>
          )
        }
      >
        <table className="table feeders" aria-label={t('sheets.feeders', { count: inputs.length })}>
          <thead>
            <tr>
              {(['input', 'value', 'swing', 'inTree'] as const).map((header, nth) => (
                <th key={header} scope="col" className={nth > 0 ? 'numeric' : undefined}>
                  {t(`sheets.${header}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ place, label, value, choices, ends, swing }) => (
              <tr key={addressOf(book, place)}>
                <th scope="row">
                  {label}{' '}
                  <button className="link hint" onClick={() => onShow(place)}>
                    {addressOf(book, place)}
                  </button>
                  {choices && <p className="hint">{choices.map((each) => written(book, place, each)).join(' · ')}</p>}
                </th>
                <td className="numeric">
                  {written(book, place, value)}
                  {estimateAt(place)}
                </td>
                <td className="numeric">{written(book, result.place, ends.length > 0 ? swing : NaN)}</td>
                <td>
                  <div className="row">
                    <InputActions {...linked} place={place} variant="quiet" />
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {more}
      </Section>
    </View>
  )
}
