import { History } from 'lucide-react'
import type { Command } from '../../state/command'
import { openDialog } from '../../state/dialogs'
import { hasProject } from '../../state/session'
import { fetched } from '../../ui/fetched'

const VersionsDialog = fetched(async () => (await import('./VersionsDialog')).VersionsDialog)

export const showVersions: Command = {
  id: 'versions',
  label: 'versions.open',
  icon: History,
  enabled: hasProject,
  run: () => openDialog(<VersionsDialog />),
}
