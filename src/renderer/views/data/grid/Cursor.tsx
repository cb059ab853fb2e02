import type { CellEdit } from '@shared/table/edits'
import { useRef, useState, type ClipboardEvent, type ComponentProps, type KeyboardEvent } from 'react'
import { chordOf, runCommand, type Command } from '../../../state/command'
import { t } from '../../../state/language'
import { attempt } from '../../../state/toasts'
import { commandsFor } from './commands'
import type { Place, Sheet } from './sheet'

interface Props extends ComponentProps<'textarea'> {
  sheet: Sheet
  /** Of the active cell. */
  text: string | undefined
  /** Its row's number, as shown. */
  row: string
  /** The lines in a screenful. */
  page: number
  reveal: () => void
}

function destination(key: string, far: boolean, { line, column }: Place, page: number): Place | undefined {
  const step = far ? Infinity : 1
  const places: Partial<Record<string, Place>> = {
    ArrowUp: { line: line - step, column },
    ArrowDown: { line: line + step, column },
    ArrowLeft: { line, column: column - step },
    ArrowRight: { line, column: column + step },
    PageUp: { line: line - page, column },
    PageDown: { line: line + page, column },
    Home: { line: far ? 0 : line, column: 0 },
    End: { line: far ? Infinity : line, column: Infinity },
  }
  return places[key]
}

/** Holds the grid's focus. It is a text field all along, unseen until typed in, so that an input method can start in it. */
export function Cursor({ sheet, text, row, page, reveal, ...rest }: Props) {
  const { active, corner, dataset } = sheet
  // Where typing replaced the cell, the arrow keys leave it; after F2 they move the caret.
  const [entry, setEntry] = useState<CellEdit & { was?: string; arrowsLeave: boolean }>()
  const lastKey = useRef('')
  const commands = commandsFor(sheet)

  function begin(typed: string | undefined, arrowsLeave: boolean) {
    if (typed === undefined || !sheet.canType) return
    sheet.select(active)
    reveal()
    attempt(() => setEntry({ ...sheet.activeCell(), text: typed, was: text, arrowsLeave }))
  }

  function commit() {
    if (entry && entry.text !== entry.was) sheet.type(entry)
    setEntry(undefined)
  }

  function moveTo(place: Place) {
    commit()
    sheet.select(place)
  }

  /** Returns false for a key that is left to the text field or the window. */
  function press(event: KeyboardEvent): boolean {
    const { key, shiftKey } = event
    const chord = chordOf(event.nativeEvent)
    const step = shiftKey ? -1 : 1
    // Escape and then Tab leaves the grid, however many columns there are still to go.
    const isLeaving = lastKey.current === 'Escape'
    if (key !== 'Shift') lastKey.current = key
    const place = destination(key, chord.startsWith('Mod+'), shiftKey ? corner : active, page)
    const command = Object.values(commands).find(({ keys }) => keys.includes(chord))

    if (chord === 'Enter' || chord === 'Shift+Enter') moveTo({ ...active, line: active.line + step })
    else if (key === 'Tab' && dataset.columns[active.column + step] && !isLeaving)
      moveTo({ ...active, column: active.column + step })
    else if (entry) {
      if (key === 'Escape' || chord === 'Mod+Z') setEntry(undefined)
      else if (key === 'Tab') commit()
      else if (place && entry.arrowsLeave && chord.startsWith('Arrow')) moveTo(place)
      else return false
    } else if (command) runCommand(command)
    else if (place) sheet.select(shiftKey ? active : place, place)
    else if (key === 'F2') begin(text, false)
    else if (chord === 'Mod+A') sheet.select({ line: Infinity, column: Infinity }, { line: 0, column: 0 })
    else return false
    return true
  }

  /** The system's Edit menu reaches the page as clipboard events. */
  const unlessTyping = (command: Command) => (event: ClipboardEvent) => {
    if (entry) return
    event.preventDefault()
    runCommand(command)
  }

  return (
    <textarea
      {...rest}
      className="sheet-cursor"
      aria-label={t('grid.cell', { column: dataset.columns[active.column].name, row })}
      data-edits={entry ? undefined : true}
      data-typing={entry && true}
      spellCheck={false}
      value={entry?.text ?? ''}
      onChange={({ target }) => (entry ? setEntry({ ...entry, text: target.value }) : begin(target.value, true))}
      onKeyDown={(event) => press(event) && event.preventDefault()}
      onDoubleClick={() => !entry && begin(text, false)}
      onBlur={commit}
      onCut={unlessTyping(commands.cut)}
      onCopy={unlessTyping(commands.copy)}
      onPaste={unlessTyping(commands.paste)}
    />
  )
}
