import { formatMoney, formatPercent } from '@shared/format'
import { constantIn } from '@shared/formula/compile'
import type { Id } from '@shared/id'
import { message, tried, type Message } from '@shared/message'
import { linkedNodes } from '@shared/project/link'
import { solveTree } from '@shared/project/solve'
import { eventsToTest, testableEvent } from '@shared/analyses/survey/event'
import { addTest, appraiseTest, type Appraisal } from '@shared/analyses/survey/survey'
import { eventNameOf } from '@shared/tree/events'
import type { Tree } from '@shared/tree/model'
import { describeNode } from '@shared/tree/names'
import { useState } from 'react'
import { closeDialog } from '../../../../state/dialogs'
import { t, useLanguage } from '../../../../state/language'
import { useLinkedProject } from '../../../../state/models'
import { edit } from '../../../../state/project'
import { notify } from '../../../../state/toasts'
import { goToNode } from '../../../../state/editor'
import { Button } from '../../../../ui/Button'
import { SelectField } from '../../../../ui/choices'
import { Dialog } from '../../../../ui/Dialog'
import { TextField } from '../../../../ui/Field'
import { InputGrid } from '../../../../ui/InputGrid'
import { Notice } from '../../../../ui/Notice'
import { Table } from '../../../../ui/Table'
import { arrangeByStates, resultsIn, startingGrid, type Grid } from './grid'
import { ScreeningFields, useScreening } from './Screening'
import './survey.css'
import { clearTyped, setTyped, useTyped } from './typed'

function answerOf({ verdict, worth, withTest, without }: Appraisal, tree: Tree, classifier?: string): Message {
  const money = (value: number) => formatMoney(value, tree, useLanguage.getState())
  const measure = message(tree.riskTolerance.trim() ? 'survey.equivalent' : `survey.${tree.objective}`)
  const values = message('survey.values', { measure, withTest: money(withTest), without: money(without) })
  if (classifier === undefined) return message(`survey.${verdict}`, { worth: money(worth), values })
  return message(`screening.${verdict}`, { classifier, worth: money(worth), values })
}

const percent = (value: number) => ({ value, shown: formatPercent(value) })

export function SurveyDialog({ treeId }: { treeId: Id }) {
  const project = useLinkedProject()
  const solution = solveTree(project, treeId)
  const { tree } = solution
  const events = eventsToTest(project, tree)
  const { picked, screener: wanted, name: typedName, cost, grids } = useTyped(treeId)
  const chosen = (events.find(({ ids }) => ids.has(picked)) ?? events.at(0))?.node.id ?? ''
  const classifier = project.classifiers.get(wanted)
  const screener = classifier?.id ?? ''
  const { value: event, reasons: unfit } = tried(() => testableEvent(project, tree, chosen, screener))
  const name = typedName ?? t(classifier ? 'screening.defaultName' : 'survey.defaultName')
  const [isTooWide, setTooWide] = useState(false)

  const states = event?.states.map((state, nth) => state.name || t('payoff.stateN', { n: nth + 1 })) ?? []
  const screening = useScreening(classifier, chosen, states)
  const gridKey = JSON.stringify([chosen, states, screener, screening.labels])
  const offered = classifier ? screening.grid : startingGrid(states)
  const grid = (offered && grids.get(gridKey)) ?? offered ?? []
  const test = { name, cost, results: resultsIn(grid) }
  const { value: appraisal, reasons } = tried(() => event && offered && appraiseTest(project, event, test, t))
  const answer = appraisal && answerOf(appraisal, tree, classifier?.name)

  const notes = event?.link ? [message(`screening.keeps-${event.link.keeps}`)] : []
  if (event?.isTested) notes.push(message('survey.second'))
  if (classifier && event?.link?.keeps !== 'prior') notes.push(message('screening.newEvidence'))
  const staysLinked = linkedNodes(solution).filter(({ id }) => !event?.link?.nodes.includes(id))
  if (staysLinked.some(({ from }) => from?.classifier === screener)) notes.push(message('screening.othersLinked'))

  function setGrid(cells: Grid) {
    const fits = cells[0].length === grid[0].length
    setTooWide(!fits)
    if (fits) setTyped(treeId, { grids: new Map(grids).set(gridKey, cells) })
  }

  function describe(row: number, column: number) {
    const state = states[column - 1]
    if (row === 0) return { fixed: true, label: column === 0 ? t('survey.result') : t('survey.ifState', { state }) }
    const numbered = t('survey.resultN', { n: row })
    if (column === 0) return { label: numbered, placeholder: numbered }
    const names = { result: grid[row][0].trim() || numbered, state }
    const chance = constantIn(grid[row][column])
    return {
      label: t('survey.cell', names),
      error: chance >= 0 && chance <= 1 ? undefined : t('survey.badCell', names),
    }
  }

  function add() {
    if (!event || !answer) return
    const resultNode = edit((draft) => addTest(draft, event, test, t))
    closeDialog()
    clearTyped(treeId)
    goToNode(resultNode)
    notify('info', [answer])
  }

  const footer = (
    <>
      <Button
        variant="quiet"
        disabled={typedName === undefined && !cost && grids.size === 0}
        onClick={() => setTyped(treeId, { name: undefined, cost: '', grids: new Map() })}
      >
        {t('survey.startAgain')}
      </Button>
      <p className="hint grow">{event && t('survey.builds')}</p>
    </>
  )
  const options = events.map(({ node, place }) => ({
    value: node.id,
    label: eventNameOf(node) || t(describeNode(solution, place)),
  }))

  const confirm = { label: t('survey.add'), disabled: !appraisal, run: add }
  return (
    <Dialog title={t('survey.title')} size="wide" footer={footer} confirm={confirm}>
      <div className="survey-answer" aria-live="polite">
        {answer && <p data-testid="survey-answer">{t(answer)}</p>}
        <Notice tone="error" messages={unfit ?? reasons} />
      </div>
      {events.length > 0 && (
        <div className="survey-fields">
          <SelectField
            label={t('survey.event')}
            value={chosen}
            options={options}
            onChange={(id) => setTyped(treeId, { picked: id })}
          />
          <TextField
            label={t('survey.name')}
            autoFocus
            value={name}
            onChange={(text) => setTyped(treeId, { name: text })}
          />
          <TextField
            label={t('survey.cost')}
            hint={tree.unit === 'one' ? undefined : t('survey.inUnit', { unit: message(`money.${tree.unit}`) })}
            placeholder="0"
            value={cost}
            onChange={(text) => setTyped(treeId, { cost: text })}
          />
        </div>
      )}
      {event && (
        <ScreeningFields
          value={screener}
          onChange={(id) => setTyped(treeId, { screener: id })}
          states={states}
          screening={screening}
        />
      )}
      {event && offered && (
        <>
          <Notice tone="info" messages={notes} />
          <h3>{t('survey.reliability')}</h3>
          <p className="hint">{t(classifier ? 'screening.reliabilityHint' : 'survey.reliabilityHint')}</p>
          <InputGrid
            label={t('survey.reliability')}
            cells={grid}
            onChange={setGrid}
            describe={describe}
            arrange={(block) => arrangeByStates(states, block)}
            actions={{ addRow: t('survey.addResult'), removeRow: t('survey.removeResult') }}
          />
          <Notice tone="error" messages={isTooWide ? [message('survey.tooWide')] : []} />
          <h3>{t('survey.posteriors')}</h3>
          <Table
            label={t('survey.posteriors')}
            headers={[t('survey.result'), t('survey.chance'), ...states]}
            rows={[
              [t('survey.before'), '', ...event.states.map(({ prior }) => percent(prior))],
              ...(appraisal?.results ?? []).map((each) => [
                each.name,
                ...[each.chance, ...each.posteriors].map(percent),
              ]),
            ]}
          />
        </>
      )}
    </Dialog>
  )
}
