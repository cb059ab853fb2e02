import { formatPercent } from '@shared/format'
import { seriesColor } from '../../ui/series'
import { useFirst } from '../../ui/show-more'

interface Props {
  label: string
  classes: readonly string[]
  shares: readonly number[]
  /** Small print beside each share. */
  details: readonly string[]
  /** A tick on each bar, to compare it with. */
  ticks?: readonly number[]
  marked?: readonly number[]
  /** One colour for every bar, where they are not classes. */
  colour?: string
}

const BARS = 8

export function ClassBars({ label, classes, shares, details, ticks, marked, colour }: Props) {
  const labels = [...classes.keys()]
  // A few bars keep their places as the case changes. Of many, the largest must be in sight.
  const [shown, more] = useFirst(labels.length > BARS ? labels.sort((a, b) => shares[b] - shares[a]) : labels, BARS)
  return (
    <>
      <ul className="class-bars" aria-label={label}>
        {shown.map((index) => (
          <li key={index} className={marked?.includes(index) ? 'marked' : undefined}>
            <span className="ellipsis" title={classes[index]}>
              {classes[index]}
            </span>
            <span className="track" aria-hidden>
              <span
                className="fill"
                style={{ width: `${shares[index] * 100}%`, background: colour ?? seriesColor(index) }}
              />
              {ticks && <span className="tick" style={{ left: `${ticks[index] * 100}%` }} />}
            </span>
            <span className="share">{formatPercent(shares[index])}</span>
            <span className="hint">{details[index]}</span>
          </li>
        ))}
      </ul>
      {more}
    </>
  )
}
