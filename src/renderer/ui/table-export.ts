import { message } from '@shared/message'
import { finish } from '@shared/steps'
import { SHEET_FORMATS } from '@shared/table/formats'
import type { SheetCell } from '@shared/table/write'
import { Copy, Download } from 'lucide-react'
import type { Command } from '../state/command'
import { notify, saveAndSay } from '../state/toasts'

/** Copying a small table for Excel, and saving it, at full precision. */
export const tableCommands = (
  name: string,
  headers: readonly string[],
  rows: readonly (readonly SheetCell[])[],
): Command[] => [
  {
    label: 'report.copyTable',
    icon: Copy,
    async run() {
      const { delimited } = await import('@shared/table/write')
      await navigator.clipboard.writeText(delimited([headers, ...rows], '\t'))
      notify('info', [message('report.copied')])
    },
  },
  ...SHEET_FORMATS.map((extension): Command => ({
    id: extension,
    label: `report.${extension}`,
    icon: Download,
    async run() {
      const { writeSheet } = await import('@shared/table/write')
      const bytes = await finish(writeSheet({ headers, count: rows.length, rows: () => rows }, extension))
      await saveAndSay({ name, extension, bytes })
    },
  })),
]
