import { formatPercent } from '@shared/format'
import { normalise } from '@shared/formula/tokens'
import type { TreeNode } from '@shared/tree/model'
import { memo, type SVGProps } from 'react'
import { t } from '../../state/language'
import { isAmountLabel, isValueLabel, type Label } from '../../state/editor'
import { END_LEAD, LEAD, PROBABILITY_ROOM, type Column } from './layout'
import { Marks, marksWidth } from './Marks'
import type { MeasureLine } from './measures/drawn'
import { textsOf, valueText, wrongIn, type NodeFace } from './node-face'
import { VALUE_ROW } from './rows'
import { fitted, widthOf } from '../../ui/text-width'

export const GLYPHS = {
  decision: 'M-9,-9h18v18h-18z',
  chance: 'M-10,0a10,10 0 1 0 20,0a10,10 0 1 0 -20,0',
  end: 'M-7,0l13,-7.5v15z',
  reuse: 'M-10,0l10,-10l10,10l-10,10z',
}

/** The rectangle that a label owns, relative to its row. */
export function boxOf(
  label: Label,
  { fork, labelRoom, x, nameRoom }: Column,
  hasProbability: boolean,
  { sets }: TreeNode,
  amounts: readonly MeasureLine[] = [],
) {
  const left = fork + LEAD
  if (isValueLabel(label)) {
    const item = sets.findIndex(({ name }) => normalise(name) === label.slice(1))
    return { x: left, y: 19 + VALUE_ROW * (item < 0 ? sets.length : item), width: labelRoom, height: VALUE_ROW }
  }
  if (isAmountLabel(label)) {
    const item = amounts.findIndex(({ id }) => id === label.slice(1))
    const row = sets.length + (item < 0 ? amounts.length : item)
    return { x: left, y: 19 + VALUE_ROW * row, width: labelRoom, height: VALUE_ROW }
  }
  const beside = hasProbability ? PROBABILITY_ROOM : 0
  const boxes = {
    branch: { x: left, y: -21, width: labelRoom },
    p: { x: left, y: 3, width: PROBABILITY_ROOM },
    payoff: { x: left + beside, y: 3, width: labelRoom - beside },
    name: { x: x - nameRoom / 2, y: 12, width: nameRoom },
  }
  return { ...boxes[label], height: 18 }
}

const lineText = ({ name, figure }: MeasureLine) => `${name}: ${figure}`

/** Where room is short, the name gives way before the figure. */
function MeasureText({ line, width, ...rest }: { line: MeasureLine; width: number } & SVGProps<SVGTextElement>) {
  const whole = lineText(line)
  // Widths are measured in the larger type of the other labels.
  const room = (width * 12.5) / 11.5
  const text =
    widthOf(whole) <= room
      ? whole
      : fitted(`${fitted(line.name, room - widthOf(`: ${line.figure}`))}: ${line.figure}`, room)
  return (
    <>
      <text {...rest}>{text}</text>
      {text !== whole && <title>{whole}</title>}
    </>
  )
}

interface Props extends NodeFace, Column {
  y: number
  depth: number
  /** Its place among its parent's branches, from 1, and how many they are. */
  nth: number
  siblings: number
  selected: boolean
  isAmongSeveral?: boolean
  isOnPaper: boolean
  /** On paper, what to write in place of branches that are not drawn. */
  cut?: string
}

/** One node with the labels of the branch that leads to it. */
export const NodeDrawing = memo(function NodeDrawing(props: Props) {
  const { record, type, standing, isSlashed, showsNumbers, reach, selected, isOnPaper, amounts, totals } = props
  const column: Column = props
  const hasParent = props.depth > 0
  const hasProbability = props.probability !== null
  const isValued = props.value !== null
  const isEnd = record.type === 'end'
  const { value, ...texts } = textsOf(props)
  const wrong = wrongIn(props)

  const branchRoom = column.labelRoom - marksWidth(record)
  const afterName = Math.min(branchRoom, widthOf(record.branch || t('editor.nameGhost')) + 2)

  function label(name: keyof typeof wrong & Label, ghost: string, anchor: 'start' | 'middle' | 'end') {
    const box = boxOf(name, column, hasProbability, record)
    const text = fitted(texts[name] || ghost, name === 'branch' ? branchRoom : box.width)
    const x = box.x + { start: 0, middle: box.width / 2, end: box.width }[anchor]
    return (
      <g className={`label ${name} ${texts[name] ? '' : 'blank'} ${wrong[name] ? 'wrong' : ''}`} data-label={name}>
        <rect className="aid" {...box} x={box.x - 3} width={box.width + 6} rx={4} />
        <text x={x} y={box.y + 13.5} textAnchor={anchor}>
          {text}
        </text>
        {texts[name] && text !== texts[name] && <title>{texts[name]}</title>}
      </g>
    )
  }

  function setting(set: TreeNode['sets'][number], item: number) {
    const name = `=${normalise(set.name)}` as const
    const box = boxOf(name, column, hasProbability, record)
    const whole = valueText(set)
    // A long label gives way before its value does.
    const [, label = whole, value = ''] = /^(.*?)( = .{1,18})$/.exec(whole) ?? []
    const text = widthOf(whole) <= box.width ? whole : fitted(label, box.width - widthOf(value)) + value
    return (
      <g key={name} className={`label sets ${wrong.sets(item) ? 'wrong' : ''}`} data-label={name}>
        <rect className="aid" {...box} x={box.x - 3} width={box.width + 6} rx={4} />
        <text x={box.x} y={box.y + 12}>
          {text}
        </text>
        {text !== whole && <title>{whole}</title>}
      </g>
    )
  }

  function amount(line: MeasureLine) {
    const name = `+${line.id}` as const
    const box = boxOf(name, column, hasProbability, record, amounts)
    return (
      <g key={name} className={`label amount ${line.isWrong ? 'wrong' : ''}`} data-label={name}>
        <rect className="aid" {...box} x={box.x - 3} width={box.width + 6} rx={4} />
        <MeasureText line={line} width={box.width} x={box.x} y={box.y + 12} />
      </g>
    )
  }

  const total = (line: MeasureLine, nth: number) => (
    <g key={line.id} className="measure-total">
      {isEnd ? (
        <MeasureText line={line} width={column.endRoom - END_LEAD} x={column.x + 17} y={21 + VALUE_ROW * nth} />
      ) : (
        <MeasureText line={line} width={column.nameRoom} x={column.x} y={41 + VALUE_ROW * nth} textAnchor="middle" />
      )}
    </g>
  )

  const rowsBelow = record.sets.length + amounts.length
  const hidden = isOnPaper ? props.cut : record.folded && t('editor.folded', { count: record.children.length })
  const more = record.type === 'reuse' ? t('editor.reused') : hidden
  const pill = widthOf(value) + 12
  const spoken = [
    hasParent && (record.branch || t('app.unnamed')),
    hasProbability && `${t('editor.probability')} ${texts.p}`,
    texts.payoff && `${t('editor.payoff')} ${texts.payoff}`,
    ...record.sets.map(valueText),
    ...amounts.map(lineText),
    `${t(`editor.${record.type}`)} ${texts.name}`.trim(),
    isValued && `${t('editor.value')} ${value}`,
    ...totals.map(lineText),
    isSlashed ? t('editor.pruned') : standing === 'best' && t('editor.onBestPolicy'),
  ]
  return (
    <g
      id={isOnPaper ? undefined : `node-${record.id}`}
      className={`tree-node ${standing}`}
      transform={`translate(0,${props.y})`}
      data-node={record.id}
      role="treeitem"
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-level={props.depth + 1}
      aria-posinset={props.nth}
      aria-setsize={props.siblings}
      aria-selected={props.isAmongSeveral ?? selected}
      aria-expanded={record.children.length > 0 ? !record.folded : undefined}
    >
      <rect
        className={props.isAmongSeveral ? 'aid band chosen' : 'aid band'}
        x={column.fork + (hasParent ? 6 : -6)}
        y={-22}
        width={column.x - column.fork + (isEnd ? 44 : 26)}
        height={48 + (rowsBelow > 0 ? VALUE_ROW * rowsBelow - 5 : 0)}
      />
      {selected && <circle className="aid halo" cx={column.x} r={14} />}
      {hasParent && label('branch', t('editor.nameGhost'), 'start')}
      {showsNumbers && hasProbability && label('p', t('editor.probabilityGhost'), 'start')}
      {showsNumbers && hasParent && label('payoff', t('editor.payoffGhost'), hasProbability ? 'end' : 'start')}
      {showsNumbers && hasParent && record.sets.map(setting)}
      {amounts.map(amount)}
      {totals.map(total)}
      {isSlashed && <path className="slash" d={`M${column.fork + 10},7l6,-14m-1,14l6,-14`} />}
      <path className={`glyph ${wrong.node ? 'wrong' : ''}`} transform={`translate(${column.x})`} d={GLYPHS[type]} />
      {wrong.node && <path className="alarm" d={`M${column.x},-5v6m0,3.5v0.5`} />}
      {hasParent ? (
        <Marks node={record} x={column.fork + LEAD + afterName} y={-19} />
      ) : (
        <Marks node={record} x={column.x - marksWidth(record) / 2} y={31 + VALUE_ROW * totals.length} />
      )}
      {more && (
        <g className="more" data-more>
          <path d={`M${column.x + 11},0h14`} />
          <text x={column.x + 29} y={4.5}>
            {more}
          </text>
        </g>
      )}
      {!isEnd && label('name', t('editor.nameGhost'), 'middle')}
      {!isValued ? null : isEnd ? (
        <text className="total" x={column.x + 17} y={4.5}>
          <tspan className="value">{value}</tspan>
          {reach !== null && (
            <tspan className="reach" dx={6}>
              ({formatPercent(reach)})
            </tspan>
          )}
        </text>
      ) : (
        <>
          <rect className="pill" x={column.x - pill / 2} y={-33} width={pill} height={18} rx={5} />
          <text className="value" x={column.x} y={-19.5} textAnchor="middle">
            {value}
          </text>
        </>
      )}
    </g>
  )
})
