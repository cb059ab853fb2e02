import { scenariosAnalysis } from '@shared/analyses/scenarios/definition'
import { addScenario } from '@shared/analyses/scenarios/scenarios'
import type { Solution } from '@shared/tree/solution'
import { Columns3, Plus } from 'lucide-react'
import { nameText, t } from '../../../state/language'
import { edit, useProject } from '../../../state/project'
import { Blocks } from '../../../ui/Blocks'
import { Button } from '../../../ui/Button'
import { JobStatus } from '../../../ui/JobStatus'
import { Notice } from '../../../ui/Notice'
import { Section, View } from '../../../ui/View'
import { AnalysisView, useAccount } from '../AnalysisView'
import { NothingToVary } from './NothingToVary'
import { ScenariosEditor } from './ScenariosEditor'

const addButton = () => (
  <Button icon={Plus} onClick={() => edit((draft) => addScenario(draft, t('scenarios.scenario')))}>
    {t('scenarios.addScenario')}
  </Button>
)

/** Before there are scenarios, two made from the variables' ranges are shown, to keep with one click. */
function Suggested({ solution }: { solution: Solution }) {
  const job = useAccount(scenariosAnalysis, solution)
  const { suggested = [], exceptions = [] } = job.value?.forView ?? {}
  const keep = () =>
    edit((draft) => suggested.map(({ name, overrides }) => addScenario(draft, nameText(name), overrides)))
  const offer = job.value && (
    <div className="stack">
      <p className="hint">{t(suggested.length > 0 ? 'scenarios.suggestedHint' : 'scenarios.nothingToSuggest')}</p>
      <Notice tone="info" messages={exceptions} />
      <div className="row wrap">
        {suggested.length > 0 && (
          <Button variant="primary" disabled={job.pending} onClick={keep}>
            {t('scenarios.keepSuggested')}
          </Button>
        )}
        {addButton()}
      </div>
    </div>
  )
  return <AnalysisView job={job} before={offer} />
}

function Compared({ solution }: { solution: Solution }) {
  const job = useAccount(scenariosAnalysis, solution)
  return (
    <View answer={job.value?.answer}>
      <Section title={t('scenarios.assumptions')} hint={t('scenarios.assumptionsHint')} actions={addButton()}>
        <ScenariosEditor />
        <Notice tone="warning" messages={job.value?.forView?.exceptions} />
      </Section>
      <Section title={t('scenarios.sideBySide')}>
        <JobStatus job={job} />
        {job.value && <Blocks blocks={job.value.blocks} />}
      </Section>
    </View>
  )
}

export function Scenarios({ solution }: { solution: Solution }) {
  const hasScenarios = useProject(({ scenarios }) => scenarios.size > 0)
  const hasVariables = useProject(({ variables }) => variables.size > 0)
  if (hasScenarios) return <Compared solution={solution} />
  if (hasVariables) return <Suggested solution={solution} />
  return <NothingToVary icon={Columns3} title={t('scenarios.noVariablesTitle')} text={t('scenarios.noVariables')} />
}
