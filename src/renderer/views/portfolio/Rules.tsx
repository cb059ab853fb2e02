import { force, setRule } from '@shared/project/edits/portfolios'
import type { Draft } from '@shared/project/patch'
import type { Portfolio } from '@shared/project/portfolio-record'
import { ruleInWords } from '@shared/project/portfolio-words'
import { Plus, X } from 'lucide-react'
import { useRef } from 'react'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { IconButton } from '../../ui/Button'
import { Section } from '../../ui/View'
import { RuleDialog } from './RuleDialog'

export const changeRule = (portfolio: Portfolio, nth: number): void =>
  openDialog(<RuleDialog portfolio={portfolio} nth={nth} />)

export function Rules({ portfolio }: { portfolio: Portfolio }) {
  const project = useProject()
  const { id, rules, forced, rows, trees } = portfolio
  const adder = useRef<HTMLButtonElement>(null)
  const remover = (words: string, remove: (draft: Draft) => void) => (
    <IconButton
      icon={X}
      label={t('portfolioView.removeRule', { rule: words })}
      onClick={() => {
        adder.current?.focus()
        edit(remove)
      }}
    />
  )
  return (
    <Section
      title={t('portfolioView.rules')}
      hint={rules.length + forced.length === 0 ? t('portfolioView.rulesHint') : undefined}
      actions={
        <IconButton
          ref={adder}
          icon={Plus}
          label={t('portfolioView.addRule')}
          disabled={!rows && trees.length === 0}
          onClick={() => changeRule(portfolio, rules.length)}
        />
      }
    >
      {rules.map((rule, nth) => {
        const words = t(ruleInWords(project, portfolio, rule))
        return (
          <div key={nth} className="row portfolio-rule">
            <button
              className="link grow"
              title={t('portfolioView.changeRule')}
              onClick={() => changeRule(portfolio, nth)}
            >
              {words}
            </button>
            {remover(words, (draft) => setRule(draft, id, nth, null))}
          </div>
        )
      })}
      {forced.map((forcing, nth) => {
        const words = t(ruleInWords(project, portfolio, forcing))
        return (
          <div key={nth} className="row portfolio-rule">
            <span className="grow">{words}</span>
            {remover(words, (draft) => force(draft, id, forcing.choose, null))}
          </div>
        )
      })}
    </Section>
  )
}
