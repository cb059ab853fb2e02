import { arrowsOf } from '@shared/diagram/arrows'
import type { DiagramNode } from '@shared/diagram/model'
import { formatPercent } from '@shared/format'
import type { Id } from '@shared/id'
import type { DiagramResults, Rule } from '@shared/project/diagram'
import { ruleTable } from '@shared/report/tree/diagram'
import type { Solution } from '@shared/tree/solution'
import { labelOf } from '@shared/tree/variable-label'
import { ArrowLeft, X } from 'lucide-react'
import { isEnabled } from '../../state/command'
import { leaveOnEnter } from '../../state/editor'
import { t } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { attempt } from '../../state/toasts'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/choices'
import { CommandButton } from '../../ui/CommandMenu'
import { EditField } from '../../ui/Field'
import { Table } from '../../ui/Table'
import { Disclosure, Section } from '../../ui/View'
import { EstimateCell } from '../variables/EstimateCell'
import { BranchFlows } from './BranchFlows'
import { diagramCommands } from './commands'
import { diagramIn, editDiagram } from './edit'
import { nameOf } from './picture'
import { ShapeLink } from './ShapeLink'

interface Props {
  solution: Solution
  shape: DiagramNode
}

const MOST_RULE_ROWS = 200

const share = (value: number) => ({ value, shown: formatPercent(value) })

function RuleTable({ diagram, rule }: { diagram: readonly DiagramNode[]; rule: Rule }) {
  const rest = rule.rows.length - MOST_RULE_ROWS
  return (
    <Section title={t('shapes.rule')}>
      <Table label={t('shapes.rule')} {...ruleTable(diagram, rule, MOST_RULE_ROWS, t)} />
      {rest > 0 && <p className="hint">{t('app.andMore', { count: rest })}</p>}
    </Section>
  )
}

/** The distributions behind the variables that a shape sets. */
function Estimates({ names }: { names: readonly string[] }) {
  const variables = [...useLinkedProject().variables.values()]
  return variables
    .filter(({ name, value, distribution }) => names.includes(name) && (distribution.trim() || !value.trim()))
    .map((variable) => (
      <Section key={variable.id} title={t('shapes.percentiles', { name: labelOf(variable) })}>
        <EstimateCell variable={variable} variables={variables} />
      </Section>
    ))
}

function Arrows({ solution: { tree }, shape }: Props) {
  const { diagram = [] } = tree
  const { variables } = useLinkedProject()
  const kinds = new Map(
    arrowsOf(tree, variables.values()).flatMap(({ from, to, kind }) => (to === shape.id ? [[from, kind]] : [])),
  )
  const isDecision = shape.type === 'decision'
  const sources = diagram.filter(
    ({ id, type }) => id !== shape.id && (type === 'chance' || (type === 'decision' && !isDecision)),
  )
  const previous = isDecision && diagram.slice(0, diagram.indexOf(shape)).findLast(({ type }) => type === 'decision')
  if ((sources.length === 0 && !previous) || shape.from) return null
  return (
    <Section
      title={t(isDecision ? 'shapes.knows' : 'shapes.dependsOn')}
      hint={previous ? t('shapes.knowsHint') : undefined}
    >
      {sources.map((source) => (
        <Checkbox
          key={source.id}
          label={
            kinds.get(source.id) === 'formula' ? t('shapes.throughFormula', { name: nameOf(source) }) : nameOf(source)
          }
          checked={kinds.get(source.id) === (isDecision ? 'knows' : 'table')}
          onChange={(isOn) =>
            attempt(() => editDiagram((draft) => draft[isOn ? 'connect' : 'disconnect'](source.id, shape.id)))
          }
        />
      ))}
      {previous && (
        <Button icon={ArrowLeft} onClick={() => editDiagram((draft) => draft.putBefore(shape.id, previous.id))}>
          <span className="ellipsis">{t('shapes.earlier', { name: nameOf(previous) })}</span>
        </Button>
      )}
    </Section>
  )
}

function OnlyAfter({ solution, shape }: Props) {
  const others = (solution.tree.diagram ?? []).filter(({ id, type }) => id !== shape.id && type !== 'value')
  if (others.length === 0) return null
  function tick(node: Id, branch: Id, isOn: boolean) {
    const rest = (shape.only[node] ?? []).filter((id) => id !== branch)
    editDiagram((draft) => draft.setOnly(shape.id, node, isOn ? [...rest, branch] : rest))
  }
  return (
    <div className="section">
      <Disclosure title={t('shapes.only')} open={Object.keys(shape.only).length > 0}>
        <p className="hint">{t('shapes.onlyHint')}</p>
        {others.map((other) => (
          <div key={other.id} className="field" role="group" aria-label={nameOf(other)}>
            <span className="field-label">{nameOf(other)}</span>
            <div className="row wrap only-after">
              {other.branches.map((branch) => (
                <Checkbox
                  key={branch.id}
                  label={nameOf(branch)}
                  checked={shape.only[other.id]?.includes(branch.id) ?? false}
                  onChange={(isOn) => tick(other.id, branch.id, isOn)}
                />
              ))}
            </div>
          </div>
        ))}
      </Disclosure>
    </div>
  )
}

export function ShapeInspector({ results, ...props }: Props & { results: DiagramResults }) {
  const { solution, shape } = props
  const { id, type, branches } = shape
  const rule = results.rules.get(id)
  const chances = type === 'chance' && results.chances.get(id)
  const absence = chances ? 1 - chances.reduce((sum, p) => sum + p, 0) : 0
  const variables = [...new Set(branches.flatMap(({ sets }) => sets.map(({ name }) => name)))]
  const stopSetting = (name: string) =>
    editDiagram((draft) => draft.updateBranches(id, ({ sets }) => ({ sets: sets.filter((set) => set.name !== name) })))
  const offers = [diagramCommands.setVariable, ...(shape.from ? [] : [diagramCommands.fromClassifier])].filter(
    isEnabled,
  )
  return (
    <>
      <Section title={t(`shapes.${type}`)}>
        <EditField
          label={t('app.nameField')}
          value={shape.name}
          onEdit={(draft, name) => diagramIn(draft).update(id, { name })}
          onKeyDown={leaveOnEnter}
        />
      </Section>
      {rule && <RuleTable diagram={solution.tree.diagram ?? []} rule={rule} />}
      {chances && (
        <Section title={t('shapes.underPlan')}>
          <Table
            label={t('shapes.underPlan')}
            headers={[t('shapes.branch-chance'), t('shapes.chanceOf')]}
            rows={[
              ...branches.map((branch, nth) => [nameOf(branch), share(chances[nth])]),
              ...(absence > 1e-9 ? [[t('shapes.absent'), share(absence)]] : []),
            ]}
          />
        </Section>
      )}
      {shape.from && <ShapeLink diagram={solution.tree.diagram ?? []} id={id} from={shape.from} />}
      <Estimates names={variables} />
      <Arrows {...props} />
      <OnlyAfter {...props} />
      {type !== 'value' && <BranchFlows tree={solution.tree} shape={shape} />}
      <div className="section stack">
        <EditField
          label={t('app.note')}
          multiline
          value={shape.note}
          onEdit={(draft, note) => diagramIn(draft).update(id, { note })}
        />

        <div className="adders">
          {offers.map((command) => (
            <CommandButton key={command.label} command={command} variant="quiet" />
          ))}
          {variables.map((name) => (
            <Button key={name} variant="quiet" icon={X} onClick={() => stopSetting(name)}>
              {t('setting.stop', { name })}
            </Button>
          ))}
        </div>
      </div>
    </>
  )
}
