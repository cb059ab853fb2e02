import { inOrder } from '@shared/project/document'
import { ArrowRight, Check } from 'lucide-react'
import { offeredTabs, useAnalysisTabs, useChosenAnalyses } from '../views/analyses/tabs'
import { Picker, type Choice } from '../ui/Picker'
import { isEnabled, shortcutOf, type Command } from '../state/command'
import { openDialog } from '../state/dialogs'
import { openTree } from '../state/editor'
import { t } from '../state/language'
import { linkedProject } from '../state/models'
import { LISTS, show, showTab } from '../state/navigation'
import { useProject } from '../state/project'

/** The open tree's drawing and analyses, each found by its own name or by its tab's. */
function viewsOfTree(): Choice[] {
  const tree = openTree()
  if (!tree) return []
  const analyses = offeredTabs(useAnalysisTabs.getState().tabs, linkedProject(), tree).flatMap((tab) =>
    tab.analyses.map(({ id, title }) => ({
      label: tab.analyses.length > 1 ? `${t(tab.title)} › ${t(title)}` : t(tab.title),
      run() {
        useChosenAnalyses.setState({ [tab.id]: id })
        showTab(tab.id)
      },
    })),
  )
  const drawing = { label: t(tree.diagram ? 'shapes.diagram' : 'editor.treeTab'), run: () => showTab('tree') }
  return [drawing, ...analyses].map((view) => ({ ...view, icon: ArrowRight, detail: t('app.views') }))
}

/** Offers each command that can run now, each page of the project, and the views of the open tree. */
export function openPalette(commands: readonly Command[]): void {
  const actions = commands.filter(isEnabled).map((command): Choice => ({
    label: t(command.label),
    icon: command.checked?.() ? Check : command.icon,
    detail: shortcutOf(command),
    run: command.run,
  }))
  const pages = LISTS.flatMap((kind) =>
    inOrder<{ id: string; name: string; position: number }>(useProject.getState()[kind]).map(
      ({ id, name }): Choice => ({
        label: name || t('app.unnamed'),
        icon: ArrowRight,
        detail: t(`app.${kind}`),
        run: () => show({ kind, id }),
      }),
    ),
  )
  openDialog(<Picker title={t('structure.paletteTitle')} choices={[...pages, ...actions, ...viewsOfTree()]} />)
}
