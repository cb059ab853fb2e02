import { message } from '@shared/message'
import { FileSpreadsheet } from 'lucide-react'
import { saveBytes } from '../app/bridge'
import type { Command } from '../app/command'
import { t, useLanguage } from '../app/language'
import { linkedProject } from '../app/models'
import { notify } from '../app/toasts'
import { openTree } from '../tree/editor'
import { worker } from '../worker/client'

export const workbookCommand: Command = {
  id: 'exportWorkbook',
  label: 'workbook.export',
  icon: FileSpreadsheet,
  enabled: () => openTree() !== undefined,
  async run() {
    const tree = openTree()
    if (!tree) return
    const bytes = await worker.treeWorkbook(linkedProject(), tree, useLanguage.getState())
    const name = tree.name || t('workbook.tree')
    if (await saveBytes({ name, extension: 'xlsx', bytes })) notify('info', [message('workbook.saved')])
  },
}
