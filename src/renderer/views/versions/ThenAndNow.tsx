import { t } from '../../state/language'

export function ThenAndNow({ name, before, after }: { name: string; before: string; after: string }) {
  const lines =
    before === after
      ? ([['versions.thenAndNow', after]] as const)
      : ([
          ['versions.then', before],
          ['versions.now', after],
        ] as const)
  return (
    <div className="version-advice" role="group" aria-label={name}>
      <strong>{name}</strong>
      {lines.map(([when, advice]) => (
        <p key={when}>
          <span className="hint">{t(when)}</span>
          <span>{advice}</span>
        </p>
      ))}
    </div>
  )
}
