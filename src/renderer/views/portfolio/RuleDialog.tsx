import { setRule } from '@shared/project/edits/portfolios'
import {
  alternativesOf,
  treeOfPick,
  type Portfolio,
  type PortfolioPick,
  type PortfolioRule,
} from '@shared/project/portfolio-record'
import { ruleInWords } from '@shared/project/portfolio-words'
import { useState } from 'react'
import { closeDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { SelectField } from '../../ui/choices'
import { Dialog } from '../../ui/Dialog'
import { TextField } from '../../ui/Field'
import { nameOf } from './Projects'

const KINDS = ['needs', 'excludes', 'must'] as const

interface PickProps {
  portfolio: Portfolio
  isOther?: boolean
  pick: PortfolioPick
  onChange: (pick: PortfolioPick) => void
}

function PickFields({ portfolio, isOther, pick, onChange }: PickProps) {
  const project = useProject()
  const tree = treeOfPick(project, portfolio, pick)
  const alternatives = tree ? alternativesOf(project, tree) : []
  return (
    <div className="pair">
      {portfolio.rows ? (
        <TextField
          label={t(isOther ? 'portfolioView.otherRow' : 'portfolio.row')}
          hint={t('portfolioView.rowHint')}
          autoFocus={!isOther}
          value={pick.project}
          onChange={(name) => onChange({ ...pick, project: name })}
        />
      ) : (
        <SelectField
          label={t(isOther ? 'portfolioView.otherProject' : 'portfolioView.project')}
          autoFocus={!isOther}
          value={pick.project}
          options={portfolio.trees.map((id) => ({ value: id, label: nameOf(project.trees.get(id) ?? { name: '' }) }))}
          onChange={(id) => onChange({ project: id, alternative: null })}
        />
      )}
      <SelectField
        label={t(isOther ? 'portfolioView.otherAlternative' : 'portfolioView.alternative')}
        value={pick.alternative ?? ''}
        options={[
          { value: '', label: t('portfolioView.anyAlternative') },
          ...alternatives.map((each) => ({ value: each.id, label: nameOf(each) })),
        ]}
        onChange={(id) => onChange({ ...pick, alternative: id || null })}
      />
    </div>
  )
}

const trimmed = (pick: PortfolioPick) => ({ ...pick, project: pick.project.trim() })

/** Changes the `nth` rule, or adds one after the last. */
export function RuleDialog({ portfolio, nth }: { portfolio: Portfolio; nth: number }) {
  const project = useProject()
  const given = portfolio.rules.at(nth)
  const pickAt = (place: number) => ({ project: portfolio.trees.at(place) ?? '', alternative: null })
  const [kind, setKind] = useState(given?.kind ?? (portfolio.trees.length === 1 ? 'must' : 'needs'))
  const [choose, setChoose] = useState<PortfolioPick>(given?.choose ?? pickAt(0))
  const [other, setOther] = useState<PortfolioPick>(
    given && 'other' in given ? given.other : pickAt(choose.project === portfolio.trees[1] ? 0 : 1),
  )
  const rule: PortfolioRule =
    kind === 'must' ? { kind, choose: trimmed(choose) } : { kind, choose: trimmed(choose), other: trimmed(other) }
  const isBlank = !rule.choose.project || ('other' in rule && !rule.other.project)
  const isCircular = !isBlank && 'other' in rule && rule.other.project === rule.choose.project

  function save() {
    edit((draft) => setRule(draft, portfolio.id, nth, rule))
    closeDialog()
  }
  return (
    <Dialog
      title={t(given ? 'portfolioView.changeRule' : 'portfolioView.newRule')}
      confirm={{ label: t(given ? 'app.done' : 'portfolioView.add'), disabled: isBlank || isCircular, run: save }}
    >
      <PickFields portfolio={portfolio} pick={choose} onChange={setChoose} />
      <SelectField
        label={t('portfolioView.rule')}
        value={kind}
        options={KINDS.map((value) => ({ value, label: t(`portfolioView.${value}Kind`) }))}
        onChange={setKind}
      />
      {kind !== 'must' && <PickFields portfolio={portfolio} isOther pick={other} onChange={setOther} />}
      <p className={isCircular ? 'field-error' : isBlank ? undefined : 'working'} aria-live="polite">
        {isCircular ? t('portfolioView.sameProject') : !isBlank && t(ruleInWords(project, portfolio, rule))}
      </p>
    </Dialog>
  )
}
