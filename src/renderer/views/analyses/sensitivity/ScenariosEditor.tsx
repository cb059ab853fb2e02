import type { Message } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { renameScenario, setOverride } from '@shared/analyses/scenarios/scenarios'
import { withOverrides } from '@shared/project/solve'
import { FormulaScope } from '@shared/tree/formula-scope'
import { labelNamed } from '@shared/tree/variable-label'
import type { Scenario } from '@shared/tree/model'
import { Trash2 } from 'lucide-react'
import { useMemo, useState } from 'react'
import { t } from '../../../state/language'
import { useLinkedProject } from '../../../state/models'
import { edit } from '../../../state/project'
import { IconButton } from '../../../ui/Button'
import { EditInput } from '../../../ui/EditInput'
import { FormulaInput } from '../../../ui/FormulaInput'
import './Scenarios.css'

function Heading({ scenario: { id, name } }: { scenario: Scenario }) {
  const [fault, setFault] = useState<Message>()
  return (
    <th scope="col">
      <div className="row">
        <EditInput
          afresh
          aria-label={t('scenarios.scenarioName')}
          aria-invalid={fault !== undefined}
          value={name}
          onEdit={(draft, text) => setFault(renameScenario(draft, id, text))}
          onKeyDown={({ key }) => (key === 'Escape' || key === 'Enter') && setFault(undefined)}
          onBlur={() => setFault(undefined)}
        />
        <IconButton
          icon={Trash2}
          label={t('scenarios.deleteScenario', { name })}
          onClick={() => edit((draft) => draft.remove('scenarios', id))}
        />
      </div>
      {fault && <p className="field-error scenario-fault">{t(fault)}</p>}
    </th>
  )
}

/** A row for each variable and a column for each scenario. */
export function ScenariosEditor() {
  const project = useLinkedProject()
  const { scenarios, rows, scopes } = useMemo(() => {
    const listed = inOrder(project.scenarios)
    const own = new Map(inOrder(project.variables).map(({ name, value }) => [name, value]))
    // An imported scenario may set a variable that does not exist. It gets a row, so that it can be cleared.
    const names = new Set([...own.keys(), ...listed.flatMap(({ overrides }) => overrides.map(({ name }) => name))])
    return {
      scenarios: listed,
      rows: [...names].map((name) => ({ name, base: own.get(name) })),
      scopes: listed.map(({ overrides }) => {
        const known = overrides.filter(({ name }) => own.has(name))
        return new FormulaScope(withOverrides(project, known).variables.values(), project.nodes, [])
      }),
    }
  }, [project])

  return (
    <div className="scenario-editor">
      <table className="table" aria-label={t('scenarios.assumptions')}>
        <thead>
          <tr>
            <th scope="col">{t('setting.variable')}</th>
            <th scope="col">{t('scenarios.baseCase')}</th>
            {scenarios.map((scenario) => (
              <Heading key={scenario.id} scenario={scenario} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, base }) => (
            <tr key={name}>
              <th scope="row" title={name}>
                {labelNamed(project.variables.values(), name)}
              </th>
              <td>{base ?? t('scenarios.noSuchVariable')}</td>
              {scenarios.map(({ id, name: scenario, overrides }, column) => {
                const value = overrides.find((override) => override.name === name)?.value
                return (
                  <td key={id}>
                    <FormulaInput
                      takesText
                      keepsNumbers
                      label={t('scenarios.overrideOf', { name, scenario })}
                      scope={scopes[column]}
                      defines={value && base !== undefined ? name : undefined}
                      value={value ?? ''}
                      placeholder={base}
                      onEdit={(draft, text) => setOverride(draft, id, name, text)}
                    />
                  </td>
                )
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
