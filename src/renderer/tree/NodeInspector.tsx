import { formatMoney, formatPercent } from '@shared/format'
import type { Solution } from '@shared/tree/solution'
import { workingOf } from '@shared/tree/working'
import { runCommand } from '../app/command'
import { t, useLanguage } from '../app/language'
import { Segmented } from '../ui/choices'
import { EditInput } from '../ui/EditInput'
import { Field } from '../ui/Field'
import { Notice } from '../ui/Notice'
import { Section } from '../ui/View'
import { nodeCommands } from './commands'
import { hasBranches, labelsOf, useEditor, type Label } from './editor'

export function NodeInspector({ solution, index }: { solution: Solution; index: number }) {
  const language = useLanguage()
  const onward = useEditor((editor) => editor.onward)
  const node = solution.branch[index]
  const problemsAt = (field?: string) =>
    solution.problems
      .filter(({ place }) => 'node' in place && place.node === node.id && place.field === field)
      .map(({ message }) => message)

  function field(name: Label, label: string) {
    const [problem] = problemsAt(name)
    return (
      <Field label={label} error={problem && t(problem)}>
        <EditInput
          value={node[name]}
          aria-invalid={problem !== undefined}
          onEdit={(draft, text) => draft.update('nodes', node.id, { [name]: text })}
        />
      </Field>
    )
  }

  const total = solution.upstream[index] + solution.onward[index]
  const working = workingOf(solution, index, onward)
  const types = node.parent ? (['decision', 'chance', 'end'] as const) : (['decision', 'chance'] as const)
  return (
    <>
      {node.parent && (
        <Section
          title={t(
            solution.node[solution.parent[index]].type === 'chance'
              ? 'editor.probabilityBranch'
              : 'editor.alternativeBranch',
          )}
        >
          {field('branch', t('editor.branchName'))}
          {labelsOf(node).includes('p') && field('p', t('editor.probability'))}
          {field('payoff', t('editor.payoff'))}
        </Section>
      )}
      <Section title={t(node.parent ? 'editor.leadsTo' : 'editor.root')}>
        <Segmented
          label={t('editor.nodeType')}
          value={node.type}
          options={types.map((value) => ({ value, label: t(`editor.${value}Short`) }))}
          onChange={(type) => type !== 'reuse' && runCommand(nodeCommands[type])}
        />
        {hasBranches(node) && field('name', t('editor.nodeName'))}
        <Notice tone="error" messages={problemsAt()} />
      </Section>
      <Section title={t('editor.value')} hint={Number.isNaN(total) ? t('editor.valueUnknown') : undefined}>
        {working && (
          <p className="working" data-testid="working">
            {working}
          </p>
        )}
        {!Number.isNaN(total) && (
          <dl className="facts">
            <dt>{t('editor.total')}</dt>
            <dd>{formatMoney(total, solution.tree, language)}</dd>
            <dt>{t('editor.onward')}</dt>
            <dd>{formatMoney(solution.onward[index], solution.tree, language)}</dd>
            <dt>{t('editor.reach')}</dt>
            <dd>{formatPercent(solution.reach[index])}</dd>
          </dl>
        )}
      </Section>
    </>
  )
}
