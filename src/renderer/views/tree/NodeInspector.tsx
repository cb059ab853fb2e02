import { formatMoney, formatPercent } from '@shared/format'
import { inOrder } from '@shared/project/document'
import { casesOf } from '@shared/project/edits/events'
import { detachReuse } from '@shared/project/edits/tree'
import type { Draft } from '@shared/project/patch'
import { isLaterDecision } from '@shared/analyses/plan/plan'
import { isResultNode } from '@shared/analyses/survey/event'
import type { TreeNode } from '@shared/tree/model'
import type { Solution } from '@shared/tree/solution'
import { workingOf } from '@shared/tree/working'
import { Copy, FlaskConical, History, Plus } from 'lucide-react'
import { memo, useState, type MouseEvent } from 'react'
import { Facts } from '../../ui/Facts'
import { EditField } from '../../ui/Field'
import { addTestCommand } from '../analyses/information/survey/open'
import { OptionWorth } from '../analyses/plan/OptionWorth'
import { runCommand, titleOf, type Command } from '../../state/command'
import { t, useLanguage } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { Button } from '../../ui/Button'
import { Segmented } from '../../ui/choices'
import { openMenu } from '../../ui/CommandMenu'
import { FormulaField, useFormulaScope } from '../../ui/FormulaInput'
import { Notice } from '../../ui/Notice'
import { Section } from '../../ui/View'
import { LocalVariables } from '../variables/LocalVariables'
import { CashFlows, PathCashFlows } from './CashFlows'
import { nodeCommands } from './commands'
import {
  goToNode,
  hasBranches,
  isAmountLabel,
  isValueLabel,
  labelsOf,
  nodeOf,
  useEditor,
  type Label,
  leaveOnEnter,
} from '../../state/editor'
import { Doubt } from './Doubt'
import { EventNote } from './EventNote'
import { labelField, problemsAt } from './label-field'
import { linkCommand } from './link/commands'
import { LinkSection } from './link/LinkSection'
import { MeasureTotals } from './measures/Totals'
import { moneyCommands } from './money-commands'
import { pathCommands } from './path-commands'
import { AtThisEnd, hasPathValues, SetVariables } from './PathValues'
import './inspector.css'

interface Props {
  solution: Solution
  index: number
}

/** A rarely used field, which shows once it has text or has been asked for. */
function useOptional(node: TreeNode, field: 'delay' | 'branchNote' | 'note', label: string) {
  const [wanted, setWanted] = useState(false)
  const shown = wanted || node[field] !== ''
  return {
    shown,
    adder: !shown && <Adder label={label} onClick={() => setWanted(true)} />,
    props: {
      value: node[field],
      autoFocus: node[field] === '',
      onFocus: () => setWanted(true),
      onEdit: (draft: Draft, text: string) => draft.update('nodes', node.id, { [field]: text }),
    },
  }
}

function Adder({ label, title, onClick }: { label: string; title?: string; onClick: (event: MouseEvent) => void }) {
  return (
    <Button variant="quiet" icon={Plus} aria-label={t('money.add', { what: label })} title={title} onClick={onClick}>
      {label}
    </Button>
  )
}

function NameField({ solution, index, label }: Props & { label: Label }) {
  const { title, text } = labelField(solution, index, label)
  return <EditField label={title} {...text} />
}

function BranchSection({ solution, index }: Props) {
  const node = solution.branch[index]
  const above = useFormulaScope(node.parent)
  const scope = useFormulaScope(node.parent, node)
  const delay = useOptional(node, 'delay', t('money.delay'))
  const note = useOptional(node, 'branchNote', t('app.note'))
  const measures = inOrder(useProject((project) => project.measures))
  const { addCashFlow } = moneyCommands
  const parent = solution.node[solution.parent[index]]
  const isState = parent.type === 'chance'

  function numberField(label: Label) {
    const { title, text, number } = labelField(solution, index, label)
    return (
      <FormulaField
        key={label}
        data-field={isAmountLabel(label) ? 'measure' : undefined}
        label={title}
        scope={label === 'p' ? above : scope}
        {...text}
        {...number}
        onKeyDown={leaveOnEnter}
      />
    )
  }

  return (
    <Section title={t(isState ? 'editor.probabilityBranch' : 'editor.alternativeBranch')}>
      <NameField solution={solution} index={index} label="branch" />
      {labelsOf(node).includes('p') && numberField('p')}
      {parent.from && (
        <button className="link" onClick={() => goToNode(parent.id)}>
          {t('link.branchFrom')}
        </button>
      )}
      {numberField('payoff')}
      {labelsOf(node).filter(isValueLabel).map(numberField)}
      {measures.map(({ id }) => numberField(`+${id}`))}
      <CashFlows solution={solution} index={index} />
      {delay.shown && (
        <FormulaField
          {...delay.props}
          label={t('money.delayYears')}
          hint={t('money.delayHint')}
          scope={scope}
          problem={problemsAt(solution, index, 'delay').at(0)}
          onKeyDown={leaveOnEnter}
        />
      )}
      {note.shown && (
        <EditField label={t('money.branchNote')} multiline placeholder={t('money.notePlaceholder')} {...note.props} />
      )}
      <div className="adders">
        <Adder label={t('money.cashFlow')} title={titleOf(addCashFlow)} onClick={() => runCommand(addCashFlow)} />
        {delay.adder}
        {note.adder}
      </div>
    </Section>
  )
}

function Reuse({ node }: { node: TreeNode }) {
  const target = nodeOf(node.reuse)
  if (!target) return null
  const name = [target.branch, target.name].filter(Boolean).join(' › ') || t('app.unnamed')
  return (
    <>
      <p className="hint">{t('money.reuseHint')}</p>
      <button className="link" onClick={() => goToNode(target.id)}>
        {t('money.goTo', { name })}
      </button>
      <Button icon={Copy} onClick={() => edit((draft) => detachReuse(draft, node.id))}>
        {t('money.makeCopy')}
      </Button>
    </>
  )
}

const TypeSwitch = memo(function TypeSwitch({ type, isRoot }: { type: TreeNode['type']; isRoot: boolean }) {
  const types = isRoot ? (['decision', 'chance'] as const) : (['decision', 'chance', 'end'] as const)
  return (
    <Segmented
      label={t('editor.nodeType')}
      value={type}
      options={types.map((value) => ({ value, label: t(`editor.${value}Short`) }))}
      onChange={(chosen) => chosen !== 'reuse' && runCommand(nodeCommands[chosen])}
    />
  )
})

function NodeSection({ solution, index }: Props) {
  const node = solution.branch[index]
  const note = useOptional(node, 'note', t('app.note'))
  const [adding, setAdding] = useState(false)
  const variableMenu: Command[] = [
    ...(hasBranches(node) ? [pathCommands.setVariable] : []),
    { id: 'addLocal', label: 'setting.local', run: () => setAdding(true) },
  ]
  const isTestResult = useProject(({ nodes }) => node.type === 'chance' && isResultNode(nodes, node))
  const [doubting, setDoubting] = useState(false)
  const cases = useProject(({ nodes }) => (node.type === 'chance' ? casesOf(nodes, node) : null))
  const showsDoubt = node.type === 'chance' && (doubting || cases !== null)
  const offersDoubt = node.type === 'chance' && !showsDoubt && !isTestResult && solution.tree.rule === 'expected'
  const problems = ([undefined, 'reuse'] as const).flatMap((field) => problemsAt(solution, index, field))
  return (
    <Section title={t(node.parent ? 'editor.leadsTo' : 'editor.root')}>
      <TypeSwitch type={node.type} isRoot={!node.parent} />
      {hasBranches(node) && <NameField solution={solution} index={index} label="name" />}
      {node.type === 'reuse' && <Reuse node={node} />}
      {node.type === 'chance' && !node.from && !isTestResult && (
        <Button icon={History} className="link-offer" onClick={() => runCommand(linkCommand)}>
          {t('link.command')}
        </Button>
      )}
      {node.type === 'chance' && !isTestResult && solution.tree.rule === 'expected' && (
        <Button icon={FlaskConical} className="link-offer" onClick={() => runCommand(addTestCommand)}>
          {t('survey.command')}
        </Button>
      )}
      {!node.from && <EventNote node={node} />}
      <Notice tone="error" messages={problems.map(({ message }) => message)} />
      {showsDoubt && <Doubt solution={solution} index={index} cases={cases} onFocus={() => setDoubting(true)} />}
      <SetVariables node={node} />
      <LocalVariables node={node} adding={adding} onAdded={() => setAdding(false)} />
      {note.shown && (
        <EditField label={t('money.nodeNote')} multiline placeholder={t('money.notePlaceholder')} {...note.props} />
      )}
      <div className="adders">
        {node.type !== 'end' && !adding && (
          <Adder label={t('setting.variable')} onClick={(event) => openMenu([variableMenu], event)} />
        )}
        {offersDoubt && (
          <Adder label={t('together.doubt')} title={t('together.doubtTitle')} onClick={() => setDoubting(true)} />
        )}
        {note.adder}
      </div>
    </Section>
  )
}

function ValueSection({ solution, index }: Props) {
  const language = useLanguage()
  const onward = useEditor((editor) => editor.onward)
  const total = solution.upstream[index] + solution.onward[index]
  const working = workingOf(solution, index, onward)
  const facts = [
    [t('editor.total'), formatMoney(total, solution.tree, language)],
    [t('editor.onward'), formatMoney(solution.onward[index], solution.tree, language)],
    [t('editor.reach'), formatPercent(solution.reach[index])],
  ]
  return (
    <div className="node-value">
      <Section
        title={t(Number.isFinite(solution.riskTolerance) ? 'risk.certain' : 'editor.value')}
        hint={Number.isNaN(total) ? t('editor.valueUnknown') : undefined}
      >
        {working && (
          <p className="working" data-testid="working">
            {working}
          </p>
        )}
        {!Number.isNaN(total) && <Facts facts={facts} />}
      </Section>
    </div>
  )
}

export function NodeInspector(props: Props) {
  return (
    <>
      {props.solution.branch[props.index].from && <LinkSection {...props} />}
      {props.index > 0 && <BranchSection {...props} />}
      {props.solution.branch[props.index].type === 'end' && hasPathValues(props.solution) && <AtThisEnd {...props} />}
      <NodeSection {...props} />
      {isLaterDecision(props.solution, props.index) && !Number.isNaN(props.solution.onward[0]) && (
        <OptionWorth key={props.index} {...props} />
      )}
      <MeasureTotals {...props} />
      <ValueSection {...props} />
      <PathCashFlows {...props} />
    </>
  )
}
