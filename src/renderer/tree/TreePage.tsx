import type { Tree } from '@shared/tree/model'
import { recommendation } from '@shared/tree/recommendation'
import { t, useLanguage } from '../app/language'
import { CommandButton } from '../ui/CommandMenu'
import { Tabs } from '../ui/Tabs'
import { View } from '../ui/View'
import { Canvas } from './Canvas'
import { nodeCommands } from './commands'
import { useEditor } from './editor'
import { NodeInspector } from './NodeInspector'
import { useSolution } from './solution'
import { TreeInspector } from './TreeInspector'

function TreeView({ tree }: { tree: Tree }) {
  const solution = useSolution(tree)
  const selected = useEditor((editor) => editor.selected)
  const index = solution.indexOf(selected ?? '')
  return (
    <View
      fills
      answer={t(recommendation(solution, useLanguage()))}
      inspector={
        index === undefined ? (
          <TreeInspector solution={solution} />
        ) : (
          <NodeInspector key={selected} solution={solution} index={index} />
        )
      }
    >
      <Canvas solution={solution} />
      <div className="canvas-tools row" role="toolbar" aria-label={t('app.treeMenu')}>
        <CommandButton command={nodeCommands.addChild} variant="quiet" />
        <CommandButton command={nodeCommands.addSibling} variant="quiet" />
        <span className="divider" />
        <CommandButton command={nodeCommands.moveUp} />
        <CommandButton command={nodeCommands.moveDown} />
        <CommandButton command={nodeCommands.remove} />
      </div>
    </View>
  )
}

export function TreePage({ tree }: { tree: Tree }) {
  return <Tabs tabs={[{ id: 'tree', label: t('editor.treeTab'), content: <TreeView tree={tree} /> }]} />
}
