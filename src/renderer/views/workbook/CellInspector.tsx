import { addressOf, cellAt, type Book, type Cell, type Place } from '@shared/workbook'
import { shownIn, spelledOut } from '@shared/workbook/guide/display'
import { choicesFor } from '@shared/workbook/guide/swings'
import { t } from '../../state/language'
import { Button } from '../../ui/Button'
import { Section } from '../../ui/View'
import { AsMeasure } from './AsMeasure'
import type { Linked } from './BranchDialog'
import { InputActions } from './InputActions'
import { isAt, nameAt, type Link } from './links'

export const canBeResult = (cell: Cell | undefined): boolean =>
  cell?.formula !== undefined && ['number', 'undefined'].includes(typeof cell.value)

interface Props extends Omit<Linked, 'result'> {
  result: Link | undefined
  place: Place
  /** The link of the selected cell. */
  own: Link | undefined
  likely: readonly Cell[]
  onResult: (place: Place) => void
}

function Suggestion({ book, cell, onClick }: { book: Book; cell: Cell; onClick: () => void }) {
  return (
    <Button className="likely-result" onClick={onClick}>
      <span>
        {nameAt(book, cell)}
        <span className="hint">{addressOf(book, cell)}</span>
      </span>
      <strong>{shownIn(book, cell, cell.value).trim()}</strong>
    </Button>
  )
}

export function CellInspector({ workbook, book, result, place, own, likely, onResult }: Props) {
  const cell = cellAt(book, place)
  const isResult = result && isAt(result.place, place)
  const choices = cell && choicesFor(book, cell)
  const isInput = cell && !isResult && (typeof cell.value === 'number' || choices)
  const others = likely.filter((each) => !result || !isAt(each, result.place))
  return (
    <>
      <Section title={t('sheets.thisCell')}>
        <p>{isInput || isResult ? nameAt(book, place) : addressOf(book, place)}</p>
        {choices && <p className="hint">{choices.map((each) => spelledOut(book, cell, each)).join(' · ')}</p>}
        {own && <p className="hint">{t('sheets.variable', { name: own.variable.name })}</p>}
        {canBeResult(cell) && !isResult && (
          <Button variant={result ? 'plain' : 'primary'} onClick={() => onResult(place)}>
            {t('sheets.useAsResult')}
          </Button>
        )}
        {canBeResult(cell) && <AsMeasure {...{ workbook, book, place, own }} />}
        {!result && !canBeResult(cell) && <p className="hint">{t('sheets.notAResult')}</p>}
        {result && isInput && <InputActions {...{ workbook, book, result, place }} variant="plain" />}
      </Section>
      {(!result || others.length > 0) && (
        <Section title={t('sheets.likely')} hint={others.length === 0 ? t('sheets.noneLikely') : undefined}>
          {others.map((each) => (
            <Suggestion key={addressOf(book, each)} book={book} cell={each} onClick={() => onResult(each)} />
          ))}
        </Section>
      )}
    </>
  )
}
