import { FileText, Presentation } from 'lucide-react'
import type { Command } from '../../state/command'
import { openDialog } from '../../state/dialogs'
import { currentPage } from '../../state/navigation'
import { fetched } from '../../ui/fetched'
import { TREE_PICTURE_COMMANDS } from './pictures'
import { workbookCommand } from './workbook'

const ReportDialog = fetched(async () => (await import('./ReportDialog')).default)

export const reportCommand: Command = {
  label: 'report.report',
  icon: FileText,
  keys: ['Mod+P'],
  enabled: () => ['trees', 'portfolios', 'classifiers'].includes(currentPage()?.kind ?? ''),
  run: () => openDialog(<ReportDialog id={currentPage()?.id ?? ''} />),
}

export const slidesCommand: Command = {
  id: 'exportSlides',
  label: 'slides.export',
  icon: Presentation,
  enabled: reportCommand.enabled,
  run: () => openDialog(<ReportDialog id={currentPage()?.id ?? ''} asSlides />),
}

export const EXPORT_COMMANDS: Command[] = [reportCommand, slidesCommand, workbookCommand, ...TREE_PICTURE_COMMANDS]
