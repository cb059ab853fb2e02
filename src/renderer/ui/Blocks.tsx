import { present, type Block, type Blocks as Content, type Cell, type TableData } from '@shared/analyses/blocks'
import { memo, type ReactNode } from 'react'
import { DrawnChart } from './charts'
import { Notice } from './Notice'
import { Sentence } from './Sentence'
import { Table } from './Table'
import { Disclosure, Section } from './View'
import './blocks.css'

export interface BlockActions {
  /** Hears a click on a cell or a mark that has a `target`. */
  onOpen?: (target: string) => void
  /** The buttons in the heading of a section that has a `target`. */
  actionsFor?: (target: string) => ReactNode
}

function DataTable({ table: { title, headers, rows, marked, listing }, onOpen }: { table: TableData } & BlockActions) {
  function drawn(cell: Cell) {
    if (typeof cell !== 'object') return cell
    const { value, shown, detail, tone, target } = cell
    const words = <Sentence text={shown} />
    const text = tone || shown.includes('\n') ? <span className={`cell ${tone ?? ''}`}>{words}</span> : words
    return {
      value,
      shown: (
        <>
          {target !== undefined && onOpen ? (
            <button className="link" onClick={() => onOpen(target)}>
              {text}
            </button>
          ) : (
            text
          )}
          {detail && (
            <div className="hint">
              <Sentence text={detail} />
            </div>
          )}
        </>
      ),
    }
  }
  return (
    <Table
      label={title}
      headers={headers}
      rows={rows.map((row) => row.map(drawn))}
      marked={(row) => marked?.includes(row) ?? false}
      listing={listing}
    />
  )
}

function OneBlock({ block, ...actions }: { block: Block } & BlockActions) {
  switch (block.kind) {
    case 'notice':
      return <Notice tone={block.tone} messages={block.lines} />
    case 'list': {
      const List = block.numbered ? 'ol' : 'ul'
      return (
        <List className="block-list">
          {block.items.map((item, nth) => (
            <li key={nth}>
              <Sentence text={item} />
            </li>
          ))}
        </List>
      )
    }
    case 'table':
      return <DataTable table={block.table} {...actions} />
    case 'chart':
      return <DrawnChart chart={block.chart} onOpen={actions.onOpen} />
    case 'section': {
      const { title, hint, folded, target } = block
      const content = <Blocks blocks={block.blocks} {...actions} />
      return folded ? (
        <Disclosure title={title}>
          {hint && (
            <p className="hint">
              <Sentence text={hint} />
            </p>
          )}
          {content}
        </Disclosure>
      ) : (
        <Section title={title} hint={hint} actions={target !== undefined && actions.actionsFor?.(target)}>
          {content}
        </Section>
      )
    }
    default:
      return (
        <p className={block.kind === 'sentence' ? undefined : block.kind}>
          <Sentence text={block.text} />
        </p>
      )
  }
}

export const Blocks = memo(function Blocks({ blocks, ...actions }: { blocks: Content } & BlockActions) {
  return present(blocks).map((block, nth) => <OneBlock key={nth} block={block} {...actions} />)
})
