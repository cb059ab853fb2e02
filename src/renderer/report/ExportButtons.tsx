import { Share } from 'lucide-react'
import { t } from '../app/language'
import { IconButton } from '../ui/Button'
import { CommandButton, openMenu } from '../ui/CommandMenu'
import { EXPORT_COMMANDS, reportCommand } from './commands'

export function ExportButtons() {
  return (
    <>
      <CommandButton command={reportCommand} variant="plain" />
      <IconButton icon={Share} label={t('paper.export')} onClick={(event) => openMenu([EXPORT_COMMANDS], event)} />
    </>
  )
}
