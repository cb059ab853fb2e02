import { inOrder } from '@shared/project/document'
import { ArrowRight, Check } from 'lucide-react'
import { Picker, type Choice } from '../ui/Picker'
import { isEnabled, shortcutOf, type Command } from '../state/command'
import { openDialog } from '../state/dialogs'
import { t } from '../state/language'
import { LISTS, show } from '../state/navigation'
import { useProject } from '../state/project'

/** Offers each command that can run now, and each page of the project. */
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
  openDialog(<Picker title={t('structure.paletteTitle')} choices={[...pages, ...actions]} />)
}
