import { useState } from 'react'
import { t } from '../app/language'
import { Field } from '../ui/Field'

const SEED = /^\s*\d{1,9}\s*$/

export function SeedField({ seed, onChange }: { seed: number; onChange: (seed: number) => void }) {
  const [typed, setTyped] = useState(String(seed))
  function typeSeed(text: string) {
    setTyped(text)
    if (SEED.test(text)) onChange(Number(text))
  }
  return (
    <Field
      label={t('simulation.seed')}
      hint={t('simulation.seedHint')}
      error={SEED.test(typed) ? undefined : t('simulation.badSeed')}
    >
      <input className="input" inputMode="numeric" value={typed} onChange={({ target }) => typeSeed(target.value)} />
    </Field>
  )
}
