import { formatPercent } from '@shared/format'
import type { Tree } from '@shared/tree/model'
import { runCommand, titleOf } from '../app/command'
import { t } from '../app/language'
import { useTab } from '../app/navigation'
import { Button } from '../ui/Button'
import { CommandButton } from '../ui/CommandMenu'
import { useCamera } from './camera'
import { viewCommands } from './commands'
import { useSolution } from './solution'

function ZoomControls() {
  const scale = useCamera(({ k }) => k)
  return (
    <>
      <CommandButton command={viewCommands.zoomOut} />
      <Button
        variant="quiet"
        data-testid="zoom"
        title={titleOf(viewCommands.actualSize)}
        onClick={() => runCommand(viewCommands.actualSize)}
      >
        {formatPercent(scale, 0)}
      </Button>
      <CommandButton command={viewCommands.zoomIn} />
      <CommandButton command={viewCommands.fit} />
    </>
  )
}

export function TreeStatus({ tree }: { tree: Tree }) {
  const count = useSolution(tree).problems.length
  const tab = useTab() ?? 'tree'
  return (
    <>
      <span className="grow">{count > 0 && t('editor.problems', { count })}</span>
      {tab === 'tree' && <ZoomControls />}
    </>
  )
}
