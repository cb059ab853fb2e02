import { Share } from 'lucide-react'
import { openTree } from '../../state/editor'
import { t } from '../../state/language'
import { IconButton } from '../../ui/Button'
import { CommandButton, openMenu } from '../../ui/CommandMenu'
import { EXPORT_COMMANDS, reportCommand, slidesCommand } from './commands'
import { DIAGRAM_PICTURE_COMMANDS } from './pictures'
import { workbookCommand } from './workbook'

function exportsOfPage() {
  const tree = openTree()
  if (!tree) return [[reportCommand, slidesCommand, ...(workbookCommand.enabled?.() ? [workbookCommand] : [])]]
  return tree.diagram ? [EXPORT_COMMANDS, DIAGRAM_PICTURE_COMMANDS] : [EXPORT_COMMANDS]
}

export function ExportButtons() {
  return (
    <>
      <CommandButton command={reportCommand} variant="plain" />
      <IconButton icon={Share} label={t('report.export')} onClick={(event) => openMenu(exportsOfPage(), event)} />
    </>
  )
}
