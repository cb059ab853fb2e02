import { STEPS_SHOWN, waterfallOf, type Contrast } from '@shared/report/classifier/why'
import { scaleLinear } from 'd3'
import { t } from '../../../state/language'
import { seriesColor } from '../../../ui/series'
import { Table, type Cell } from '../../../ui/Table'
import { useFirst } from '../../../ui/show-more'

export function Waterfall({ contrast }: { contrast: Contrast }) {
  const { known, label, rival } = contrast
  const { posterior } = contrast.weighing
  const [first, more] = useFirst(known, STEPS_SHOWN)
  const bars = waterfallOf(contrast, first.length, t)
  const ends = [0, ...bars.map(({ to }) => to).filter(Number.isFinite)]
  const [low, high] = [Math.min(...ends), Math.max(...ends)]
  const scale = scaleLinear([low, high > low ? high : low + 1], [2, posterior === Infinity ? 75 : 98])
  const place = (log: number) => (log === Infinity ? 100 : scale(log))
  const rows = bars.map(({ name, weight, from, to, signed, odds }): Cell[] => {
    const style = {
      left: `${place(Math.min(from, to))}%`,
      width: `${Math.abs(place(to) - place(from))}%`,
      background: seriesColor(weight < 0 ? rival : label),
    }
    const bar = (
      <span className="fall" aria-hidden>
        <span className="even" style={{ left: `${place(0)}%` }} />
        <span className={`step ${to === Infinity ? 'endless' : weight < 0 ? 'against' : 'for'}`} style={style} />
      </span>
    )
    return [
      {
        value: name,
        shown: (
          <span className="ellipsis" title={name}>
            {name}
          </span>
        ),
      },
      { value: '', shown: bar },
      { value: weight, shown: signed },
      { value: Math.exp(to), shown: odds },
    ]
  })
  return (
    <div className="waterfall stack">
      <Table
        label={t('decision.weights')}
        headers={[t('decision.evidence'), t('decision.push'), t('decision.weight'), t('decision.odds')]}
        rows={rows}
        marked={(row) => row === rows.length - 1}
      />
      {posterior === Infinity && <p className="hint">{t('decision.infiniteHint')}</p>}
      {more}
    </div>
  )
}
