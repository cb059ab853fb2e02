import { mentionsIn } from '@shared/formula/tokens'
import type { Id } from '@shared/id'
import { message } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { addMeasure, amountOf, setEndAmount } from '@shared/project/edits/measures'
import type { Draft } from '@shared/project/patch'
import type { Workbook } from '@shared/project/workbook-record'
import { measureHeading } from '@shared/report/tree/measures'
import type { Tree } from '@shared/tree/model'
import type { Book, Place } from '@shared/workbook'
import { Ruler } from 'lucide-react'
import { openDialog } from '../../state/dialogs'
import { t } from '../../state/language'
import { edit, useProject } from '../../state/project'
import { notify } from '../../state/toasts'
import { Button } from '../../ui/Button'
import { Picker } from '../../ui/Picker'
import { link, type Link } from './links'

interface Props {
  workbook: Workbook
  book: Book
  place: Place
  own: Link | undefined
}

/** Makes a formula's cell the amount of a measure at every end of a tree. */
export function AsMeasure({ workbook, book, place, own }: Props) {
  const project = useProject()
  const [trees, measures] = [inOrder(project.trees), inOrder(project.measures)]
  if (trees.length === 0 || measures.length === 0) return null

  function take(tree: Tree, measureIn: (draft: Draft) => Id) {
    const { name } = edit((draft) => {
      const [measure, output] = [measureIn(draft), link(draft, workbook.id, book, 'outputs', place)]
      setEndAmount(draft, tree.id, measure, draft.get('variables', output).name)
      return draft.get('measures', measure)
    })
    notify('info', [message('amounts.taken', { name, tree: tree.name })])
  }

  function pickMeasure(tree: Tree) {
    const choices = measures.map((measure) => {
      const formula = amountOf(tree.endMeasures, measure.id)
      const detail = formula && t('amounts.replaces', { formula })
      return { label: measureHeading(measure), icon: Ruler, detail, run: () => take(tree, () => measure.id) }
    })
    const run = (name: string) => take(tree, (draft) => addMeasure(draft, name))
    const create = { label: 'amounts.newMeasure', run } as const
    openDialog(<Picker key={tree.id} title={t('amounts.pickMeasure')} choices={choices} create={create} />)
  }

  function pickTree() {
    if (trees.length === 1) return pickMeasure(trees[0])
    const choices = trees.map((tree) => ({ label: tree.name, run: () => pickMeasure(tree) }))
    openDialog(<Picker title={t('amounts.pickTree')} choices={choices} />)
  }

  const uses = trees.flatMap((tree) =>
    measures
      .filter(({ id }) => mentionsIn(amountOf(tree.endMeasures, id)).some(({ text }) => text === own?.variable.name))
      .map(({ name }) => t('amounts.givesMeasure', { name, tree: tree.name })),
  )
  return (
    <>
      {uses.map((use) => (
        <p key={use} className="hint">
          {use}
        </p>
      ))}
      <Button icon={Ruler} onClick={pickTree}>
        {t('amounts.useAsMeasure')}
      </Button>
    </>
  )
}
