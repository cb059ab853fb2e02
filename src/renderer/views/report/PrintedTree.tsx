import type { Solution } from '@shared/tree/solution'
import type { ReactNode } from 'react'
import { t } from '../../state/language'
import { Drawing } from '../tree/Drawing'
import type { PrintLayout } from '../tree/layout'
import { GLYPHS } from '../tree/NodeDrawing'
import '../../ui/pictures.css'

const UNCUT = new Map<number, string>()

interface Props {
  solution: Solution
  layout: PrintLayout
  label: string
  cuts?: ReadonlyMap<number, string>
  scale?: number
}

type PrintedProps = { bounds: PrintLayout['bounds']; scale?: number; label: string; children: ReactNode }

/** A drawing without its editing aids. */
export function Printed({ bounds: { left, top, right, bottom }, scale = 1, label, children }: PrintedProps) {
  const [width, height] = [right - left, bottom - top]
  const size = { width: width * scale, height: height * scale, viewBox: `${left} ${top} ${width} ${height}` }
  return (
    <svg className="printed-tree" {...size} role="img" aria-label={label}>
      {children}
    </svg>
  )
}

/** A tree, or a piece of one. */
export const PrintedTree = ({ solution, layout, cuts = UNCUT, ...frame }: Props) => (
  <Printed bounds={layout.bounds} {...frame}>
    <g aria-hidden>
      <Drawing solution={solution} layout={layout} placedNodes={layout.placedNodes} onward={false} cuts={cuts} />
    </g>
  </Printed>
)

export const NamesInFull = ({ names }: { names: readonly string[] }) =>
  names.map((name, nth) => (
    <p key={nth} className="hint">
      {t('pictures.inFull', { name })}
    </p>
  ))

export const Sign = ({ name, children }: { name: string; children: ReactNode }) => (
  <span className="row">
    <svg className="drawing" width={18} height={18} viewBox="-13 -13 26 26" aria-hidden>
      {children}
    </svg>
    {name}
  </span>
)

function unitOf({ tree: { unit, currency } }: Solution): string {
  if (unit === 'one') return currency && t('pictures.amountsIn', { unit: currency })
  const size = t(`money.${unit}`)
  return currency ? t('pictures.amountsInBoth', { unit: size, currency }) : t('pictures.amountsIn', { unit: size })
}

/** What the shapes and numbers mean, and their unit. */
export function TreeKey({ solution }: { solution: Solution }) {
  const { tree, riskTolerance, problems } = solution
  const notes = [
    unitOf(solution),
    t(`pictures.${Number.isFinite(riskTolerance) ? 'certain' : tree.rule}`),
    tree.objective === 'min' ? t('pictures.costs') : '',
  ]
  return (
    <div className="stack keep">
      <div className="legend">
        {(['decision', 'chance', 'end'] as const).map((type) => (
          <Sign key={type} name={t(`editor.${type}`)}>
            <path className="glyph" d={GLYPHS[type]} />
          </Sign>
        ))}
        <Sign name={t('guidance.policy')}>
          <path className="line best" d="M-13,0h26" />
        </Sign>
        <Sign name={t('pictures.pruned')}>
          <path className="line pruned" d="M-13,0h26" />
          <path className="slash" d="M-6,7l6,-14m-1,14l6,-14" />
        </Sign>
      </div>
      <div className="hint">
        <p>{notes.filter(Boolean).join(' ')}</p>
        <p>{t('pictures.ends')}</p>
        {problems.some(({ severity }) => severity === 'error') && <p>{t('pictures.unfinished')}</p>}
      </div>
    </div>
  )
}
