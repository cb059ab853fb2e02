import type { Id } from '@shared/id'
import { refuse } from '@shared/message'
import { readClips, writeClips } from '@shared/project/edits/clip'
import { pasteOutline } from '@shared/project/edits/outline'
import { duplicateBranch, pasteAll, pasteAsReuse, type Pasted } from '@shared/project/edits/paste'
import { removeBranch } from '@shared/project/edits/tree'
import type { TreeNode } from '@shared/tree/model'
import { ClipboardPaste, Copy, CopyPlus, Scissors } from 'lucide-react'
import { runCommand } from '../../state/command'
import { edit, useProject } from '../../state/project'
import { notify } from '../../state/toasts'
import { nodeOf, select, selectSeveral } from '../../state/editor'
import { isBranch, onNode, warnOfReuses } from './node-command'

function copy(all: TreeNode[]): Promise<void> {
  const ids = all.map(({ id }) => id)
  return navigator.clipboard.writeText(writeClips(useProject.getState(), ids))
}

function report(pasted: Pasted[]): void {
  selectSeveral(pasted.map(({ id }) => id))
  const said = [...pasted.flatMap(({ warnings }) => warnings), ...pasted.flatMap(({ notes }) => notes)]
  const once = new Map(said.map((each) => [JSON.stringify(each), each]))
  notify(pasted.some(({ warnings }) => warnings.length > 0) ? 'warning' : 'info', [...once.values()])
}

function paste(id: Id, text: string): void {
  const clips = readClips(text)
  if (clips.length > 0) report(edit((draft) => pasteAll(draft, id, clips)))
  else if (nodeOf(id)?.type === 'reuse') refuse('structure.outlineOnReuse')
  else edit((draft) => pasteOutline(draft, id, text))
}

export const clipboardCommands = {
  cut: onNode({
    id: 'cutBranch',
    label: 'app.cut',
    icon: Scissors,
    keys: ['Mod+X'],
    when: isBranch,
    several: true,
    async run(_, all) {
      await copy(all)
      warnOfReuses(...all)
      edit((draft) => all.forEach(({ id }) => removeBranch(draft, id)))
      select(all[0].parent)
    },
  }),
  copy: onNode({
    id: 'copyBranch',
    label: 'app.copy',
    icon: Copy,
    keys: ['Mod+C'],
    several: true,
    run: (_, all) => copy(all),
  }),
  paste: onNode({
    id: 'pasteBranch',
    label: 'app.paste',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    run: async ({ id }) => paste(id, await navigator.clipboard.readText()),
  }),
  pasteReuse: onNode({
    label: 'structure.pasteReuse',
    keys: ['Mod+Shift+V'],
    async run({ id }) {
      const clips = readClips(await navigator.clipboard.readText())
      if (clips.length === 0) refuse('structure.nothingToReuse')
      report(edit((draft) => pasteAll(draft, id, clips, pasteAsReuse)))
    },
  }),
  duplicate: onNode({
    id: 'duplicateBranch',
    label: 'structure.duplicate',
    icon: CopyPlus,
    keys: ['Mod+D'],
    when: isBranch,
    several: true,
    run: (_, all) => report(edit((draft) => all.map(({ id }) => duplicateBranch(draft, id)))),
  }),
}

/** The system's Edit menu reaches the page as clipboard events. */
export function hearEditMenu(): void {
  for (const type of ['cut', 'copy', 'paste'] as const) {
    document.addEventListener(type, (event) => {
      if (!document.activeElement?.matches('[data-keys=tree]')) return
      event.preventDefault()
      runCommand(clipboardCommands[type])
    })
  }
}
