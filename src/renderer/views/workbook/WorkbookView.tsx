import type { Id } from '@shared/id'
import { usesOf } from '@shared/project/edits/mentions'
import { removeVariable } from '@shared/project/edits/variables'
import { isValuedBy } from '@shared/project/edits/workbooks'
import type { Workbook } from '@shared/project/workbook-record'
import { labelOf } from '@shared/tree/variable-label'
import { cellAt, type Place } from '@shared/workbook'
import { spelledOut } from '@shared/workbook/guide/display'
import { useEffect, useRef, useState } from 'react'
import { useJob, worker } from '../../state/jobs'
import { t } from '../../state/language'
import { showTab, useTab } from '../../state/navigation'
import { edit, useProject } from '../../state/project'
import { Select } from '../../ui/choices'
import { CommandButton } from '../../ui/CommandMenu'
import { JobStatus } from '../../ui/JobStatus'
import { Tabs } from '../../ui/Tabs'
import { View } from '../../ui/View'
import { canBeResult, CellInspector } from './CellInspector'
import { isAt, link, linkAt, linksOf } from './links'
import { reloadFrom } from './reload/command'
import { Sheets } from './Sheets'
import { useBook, type Shown } from './use-book'
import { WhatMatters } from './WhatMatters'

function OpenBook({ workbook, book, likely }: Shown & { workbook: Workbook }) {
  const variables = useProject((project) => project.variables)
  const inputs = linksOf(variables, workbook, book, 'inputs')
  const outputs = linksOf(variables, workbook, book, 'outputs')
  const [chosen, setChosen] = useState<Id>()
  // Other outputs may give only measures.
  const trees = [...useProject((project) => project.trees).values()]
  const valuing = outputs.find(({ variable }) => trees.some((tree) => isValuedBy(tree, variable)))
  const result = outputs.find(({ variable }) => variable.id === chosen) ?? valuing ?? outputs.at(0)
  const tried = useRef<Id>(undefined)
  const [wanted, setPlace] = useState<Place>()
  const visible = book.sheets.findIndex(({ isHidden }) => !isHidden)
  const first = { sheet: Math.max(0, visible), row: 0, column: 0 }
  const place = (wanted && book.sheets[wanted.sheet] && wanted) ?? result?.place ?? likely[0] ?? first

  const held = inputs.flatMap((input) => (cellAt(book, input.place)?.formula ? input.place : []))
  const job = useJob(
    (report) => result && worker.findSwings(workbook.base64, result.place, held, report),
    [book, JSON.stringify([result?.place, held])],
  )
  const feeding = [...inputs, ...((!job.pending && job.value?.inputs) || [])]

  function takeResult(at: Place) {
    if (!canBeResult(cellAt(book, at))) return
    const id = edit((draft) => {
      const taken = link(draft, workbook.id, book, 'outputs', at)
      // A result that was only looked at leaves no variable behind.
      const former = tried.current
      tried.current = linkAt(outputs, at) ? undefined : taken
      if (
        former &&
        former !== taken &&
        draft.project.variables.has(former) &&
        !usesOf(draft.project).get(former)?.length
      )
        removeVariable(draft, former)
      return taken
    })
    setChosen(id)
    setPlace(at)
    showTab('matters')
  }

  // What opened the workbook, took its result or showed a cell has gone, and the focus with it.
  const isOnSheets = useTab() !== 'matters' || !result
  useEffect(() => {
    const next = isOnSheets ? 'main [role=grid]' : 'main [role=tab][aria-selected=true]'
    const frame = requestAnimationFrame(() => {
      if (document.activeElement === document.body) document.querySelector<HTMLElement>(next)?.focus()
    })
    return () => cancelAnimationFrame(frame)
  }, [isOnSheets])

  function showCell(at: Place) {
    setPlace(at)
    showTab('sheets')
  }

  const stored = result && cellAt(book, result.place)
  const sheets = (
    <View
      fills
      answer={
        result
          ? t('sheets.resultIs', {
              label: labelOf(result.variable),
              value: spelledOut(book, stored, stored?.value ?? job.value?.result),
            })
          : t('sheets.chooseResult')
      }
      inspector={
        <CellInspector
          {...{ workbook, book, result, place, likely }}
          own={linkAt([...inputs, ...outputs], place)}
          onResult={takeResult}
        />
      }
    >
      <Sheets
        book={book}
        place={place}
        onPlace={setPlace}
        onChoose={result ? undefined : takeResult}
        marks={result ? ['input', 'result'] : []}
        markAt={(at) =>
          linkAt(outputs, at) ? 'result' : feeding.some((each) => isAt(each.place, at)) ? 'input' : undefined
        }
      />
    </View>
  )
  const matters = result && <WhatMatters {...{ workbook, book, result, job }} onShow={showCell} />
  return (
    <Tabs
      tabs={[
        { id: 'sheets', label: t('sheets.sheets'), content: sheets },
        ...(matters ? [{ id: 'matters', label: t('sheets.matters'), content: matters }] : []),
      ]}
      actions={
        <>
          {result && outputs.length > 1 && (
            <div>
              <Select
                aria-label={t('bookLink.output')}
                value={result.variable.id}
                options={outputs.map(({ variable }) => ({ value: variable.id, label: labelOf(variable) }))}
                onChange={setChosen}
              />
            </div>
          )}
          <CommandButton command={reloadFrom} variant="plain" />
        </>
      }
    />
  )
}

export default function WorkbookView({ workbook }: { workbook: Workbook }) {
  const job = useBook(workbook.base64)
  if (job.value) return <OpenBook workbook={workbook} {...job.value} />
  return (
    <View>
      <JobStatus job={job} />
    </View>
  )
}
