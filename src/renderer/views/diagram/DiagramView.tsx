import { diagramResults } from '@shared/project/diagram'
import type { Tree } from '@shared/tree/model'
import { recommendation } from '@shared/tree/recommendation'
import { Ellipsis } from 'lucide-react'
import { useEffect, useMemo } from 'react'
import { runCommand, titleOf } from '../../state/command'
import { useEditor } from '../../state/editor'
import { useGuidance } from '../../state/guidance'
import { waitForPauses } from '../../state/keystroke'
import { t, useLanguage } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { useSolution } from '../../state/solution'
import { Button, IconButton } from '../../ui/Button'
import { CommandButton, openMenu } from '../../ui/CommandMenu'
import { View } from '../../ui/View'
import { AnswerPoints } from '../tree/AnswerPoints'
import { ProblemsPanel } from '../tree/guidance/ProblemsPanel'
import { TreeInspector } from '../tree/TreeInspector'
import { AnswerNotes, ModeSwitch, TreeView } from '../tree/TreePage'
import { DIAGRAM_MENU, diagramCommands } from './commands'
import { DiagramCanvas } from './DiagramCanvas'
import { ShapeInspector } from './ShapeInspector'
import { ShapeTables } from './ShapeTables'
import './diagram.css'

/** A tree with more nodes takes longer to write out than there is between two keys. */
const MOST_NODES_PER_KEY = 10_000

function DiagramEditor({ tree }: { tree: Tree }) {
  const language = useLanguage()
  const project = useLinkedProject()
  const solution = useSolution(tree)
  const isSlow = solution.size > MOST_NODES_PER_KEY
  useEffect(() => (isSlow ? waitForPauses() : undefined), [isSlow])
  const selected = useEditor((editor) => editor.selected)
  const results = useMemo(() => diagramResults(project, tree.id, [selected]), [project, tree.id, selected])
  const problemsOpen = useGuidance((guidance) => guidance.problemsOpen)
  const shape = solution.tree.diagram?.find(({ id }) => id === selected)
  return (
    <View
      fills
      answer={tree.diagram?.length ? t(recommendation(solution, language)) : undefined}
      inspector={
        shape ? (
          <ShapeInspector key={shape.id} {...{ solution, shape, results }} />
        ) : (
          <TreeInspector solution={solution} />
        )
      }
    >
      <AnswerPoints solution={solution} />
      <AnswerNotes solution={solution} />
      <DiagramCanvas solution={solution} results={results} />
      {shape && <ShapeTables key={shape.id} solution={solution} shape={shape} />}
      {problemsOpen && <ProblemsPanel solution={solution} />}
      <div className="tree-tools row">
        <ModeSwitch isDiagram />
        <div className="canvas-tools row" role="toolbar" aria-label={t('shapes.diagram')}>
          {(['decision', 'chance', 'value'] as const).map((type) => {
            const command = diagramCommands[type]
            return (
              <Button
                key={type}
                variant="quiet"
                icon={command.icon}
                title={titleOf(command)}
                aria-label={t(command.label)}
                onClick={() => runCommand(command)}
              >
                <span className="shape-kind">{t(`shapes.${type}`)}</span>
              </Button>
            )
          })}
          <span className="divider" />
          <CommandButton command={diagramCommands.arrow} />
          <CommandButton command={diagramCommands.remove} />
          <IconButton icon={Ellipsis} label={t('app.more')} onClick={(event) => openMenu(DIAGRAM_MENU, event)} />
        </div>
      </div>
    </View>
  )
}

export default function DiagramView({ tree }: { tree: Tree }) {
  return useGuidance(({ mode }) => mode === 'edit') ? (
    <DiagramEditor tree={tree} />
  ) : (
    <TreeView tree={tree} tools={<CommandButton command={diagramCommands.copyAsTree} variant="quiet" />} />
  )
}
