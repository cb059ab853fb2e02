import { message } from '@shared/message'
import { request } from '../app/bridge'
import type { Command } from '../app/command'
import { useProject } from '../app/project'
import { hasProject } from '../app/project-commands'
import { inTurn } from '../app/session'
import { notify } from '../app/toasts'

export const shareCopy: Command = {
  id: 'shareCopy',
  label: 'versions.share',
  enabled: hasProject,
  async run() {
    if (await inTurn(() => request('shareCopy', useProject.getState()))) notify('info', [message('versions.shared')])
  },
}
