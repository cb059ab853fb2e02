import { linkedNodes } from '@shared/project/link'
import type { Tree } from '@shared/tree/model'
import { recommendation } from '@shared/tree/recommendation'
import type { Solution } from '@shared/tree/solution'
import { memo, type ReactNode } from 'react'
import { useShallow } from 'zustand/react/shallow'
import { NearestChange } from '../analyses/plan/NearestChange'
import { CertaintyNote } from '../analyses/risk/CertaintyNote'
import { isEnabled } from '../../state/command'
import { offeredTabs, useAnalysisTabs } from '../analyses/tabs'
import { t, useLanguage } from '../../state/language'
import { useLinkedProject } from '../../state/models'
import { usePanels } from '../../state/panels'
import { useProject } from '../../state/project'
import { Segmented } from '../../ui/choices'
import { CommandButton } from '../../ui/CommandMenu'
import { deferred } from '../../ui/deferred'
import { JobStatus } from '../../ui/JobStatus'
import { Tabs } from '../../ui/Tabs'
import { View } from '../../ui/View'
import { AnswerPoints } from './AnswerPoints'
import { Canvas } from './Canvas'
import { nodeCommands } from './commands'
import { useEditor } from '../../state/editor'
import { setMode, walkOf } from './guidance/commands'
import { PlanView } from './guidance/PlanView'
import { PolicyPanel } from './guidance/PolicyPanel'
import { ProblemsPanel } from './guidance/ProblemsPanel'
import { MODES, useGuidance } from '../../state/guidance'
import { WalkControls, WalkPanel } from './guidance/WalkPanel'
import { UnequalLives } from './UnequalLives'
import { PlanMeasures } from './measures/Totals'
import { NodeInspector } from './NodeInspector'
import { useSolution } from '../../state/solution'
import { useWorkbookWork } from '../../state/workbook-work'
import { fetched } from '../../ui/fetched'
import { SeveralInspector } from './SeveralInspector'
import { TreeInspector } from './TreeInspector'
import './guidance/guidance.css'

const AnalysisTab = fetched(async () => (await import('../analyses/AnalysisTab')).default)
const PathSheet = deferred(fetched(async () => (await import('../workbook/PathSheet')).default))
const TreeOverconfidence = fetched(async () => (await import('../classifier/calibration/TreeOverconfidence')).default)

const NodeTools = memo(function NodeTools() {
  const { addChild, addSibling, moveUp, moveDown, remove } = nodeCommands
  // Drawn again when an edit or another selection changes which of them apply.
  const enabled = () => [addChild, addSibling, moveUp, moveDown, remove].map(isEnabled).join()
  useProject(enabled)
  useEditor(enabled)
  return (
    <div className="canvas-tools row" role="toolbar" aria-label={t('app.treeMenu')}>
      <CommandButton command={addChild} variant="quiet" />
      <CommandButton command={addSibling} variant="quiet" />
      <span className="divider" />
      <CommandButton command={moveUp} />
      <CommandButton command={moveDown} />
      <CommandButton command={remove} />
    </div>
  )
})

export const ModeSwitch = memo(function ModeSwitch({ isDiagram }: { isDiagram: boolean }) {
  const modes = isDiagram ? (['edit', 'whole', 'policy', 'walk'] as const) : MODES
  return (
    <Segmented
      label={t('guidance.mode')}
      value={useGuidance(({ mode }) => mode)}
      options={modes.map((value) => ({ value, label: t(`guidance.${value}`) }))}
      onChange={setMode}
    />
  )
})

/** What qualifies the recommendation, and stands under it. */
export function AnswerNotes({ solution, isWalk }: { solution: Solution; isWalk?: boolean }) {
  return (
    <>
      {!isWalk && <PlanMeasures solution={solution} />}
      {!isWalk && <UnequalLives solution={solution} />}
      <JobStatus job={useWorkbookWork()} />
      <CertaintyNote solution={solution} />
      {linkedNodes(solution).length > 0 && <TreeOverconfidence solution={solution} />}
    </>
  )
}

/** `tools` stand under the whole tree of a diagram. */
export function TreeView({ tree, tools }: { tree: Tree; tools?: ReactNode }) {
  const language = useLanguage()
  const solution = useSolution(tree)
  const selected = useEditor((editor) => editor.selected)
  const count = useEditor(({ several }) => several.length)
  const onward = useEditor((editor) => editor.onward)
  const { mode, frame: wanted, problemsOpen } = useGuidance()
  const hasWorkbook = useProject(({ workbooks }) => workbooks.size > 0)
  const hasSheet = usePanels(({ sheet }) => sheet) && hasWorkbook && mode === 'edit'
  const index = solution.indexOf(selected ?? '')
  const walk = mode === 'walk' ? walkOf(solution) : undefined
  // An undo may shorten the walk-through while it is open.
  const frame = walk ? Math.min(wanted, walk.length - 1) : 0
  const inspector =
    index === undefined ? (
      <TreeInspector solution={solution} />
    ) : count > 0 ? (
      <SeveralInspector count={count} />
    ) : (
      <NodeInspector key={selected} solution={solution} index={index} />
    )
  return (
    <View
      fills
      answer={t(walk?.sentenceAt(frame, language, onward) ?? recommendation(solution, language))}
      inspector={mode === 'edit' && inspector}
    >
      {!walk && <AnswerPoints solution={solution} />}
      {!walk && <NearestChange solution={solution} />}
      <AnswerNotes solution={solution} isWalk={walk !== undefined} />
      <Canvas solution={solution} policyOnly={mode === 'policy'} revealed={walk?.veilAt(frame)} />
      {mode === 'edit' && problemsOpen && <ProblemsPanel solution={solution} />}
      {hasSheet && <PathSheet solution={solution} index={index ?? 0} />}
      {mode === 'policy' && <PolicyPanel solution={solution} />}
      {walk && <WalkPanel solution={solution} frame={frame} />}
      <div className="tree-tools row">
        <ModeSwitch isDiagram={tree.diagram !== undefined} />
        {walk ? (
          <WalkControls solution={solution} frame={frame} />
        ) : mode === 'whole' ? (
          tools
        ) : mode === 'edit' && index !== undefined ? (
          <NodeTools />
        ) : (
          <p className="hint grow">{t(mode === 'edit' ? 'guidance.beginHint' : 'guidance.policyHint')}</p>
        )}
      </div>
    </View>
  )
}

interface PageProps {
  tree: Tree
  actions: ReactNode
  /** Takes the place of the tree's own editor. */
  diagram?: ReactNode
}

/** The tabs follow edits themselves, so the bar above them need not be drawn again at each keystroke. */
export const TreePage = memo(function TreePage({ tree, actions, diagram }: PageProps) {
  const tabs = useAnalysisTabs((loaded) => loaded.tabs)
  const offered = useLinkedProject(useShallow((project) => offeredTabs(tabs, project, tree)))
  const plan = useGuidance((guidance) => guidance.plan)
  const analyses = offered.map((tab) => ({
    id: tab.id,
    label: t(tab.title),
    content: <AnalysisTab tree={tree} tab={tab} />,
  }))
  return (
    <Tabs
      actions={actions}
      tabs={[
        {
          id: 'tree',
          label: t(diagram ? 'shapes.diagram' : 'editor.treeTab'),
          content: plan ? <PlanView plan={plan} /> : (diagram ?? <TreeView tree={tree} />),
        },
        ...analyses,
      ]}
    />
  )
})
