import { Ruler } from 'lucide-react'
import { flushSync } from 'react-dom'
import type { Command } from '../../../state/command'
import { openDialog } from '../../../state/dialogs'
import { currentPage } from '../../../state/navigation'
import { showInspector } from '../../../state/panels'
import { useProject } from '../../../state/project'
import { isBranch, onNode } from '../node-command'
import { MeasuresDialog } from './MeasuresDialog'

export const measuresCommand: Command = {
  id: 'measures',
  label: 'amounts.command',
  icon: Ruler,
  enabled: () => currentPage() !== null,
  run: () => openDialog(<MeasuresDialog />),
}

export const enterMeasures = onNode({
  id: 'enterMeasures',
  label: 'amounts.enter',
  keys: ['M'],
  when: isBranch,
  run() {
    if (useProject.getState().measures.size === 0) return measuresCommand.run()
    flushSync(showInspector)
    const field = document.querySelector<HTMLInputElement>('.inspector [data-field=measure]')
    field?.focus()
    field?.select()
  },
})
