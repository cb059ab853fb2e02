import type { Id } from '@shared/id'
import { message } from '@shared/message'
import { inOrder } from '@shared/project/document'
import { Copy, Ellipsis, Pencil, Plus, Settings2, Trash2, Variable } from 'lucide-react'
import { useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { useShallow } from 'zustand/react/shallow'
import { newPortfolio } from '../views/portfolio/commands'
import { payoffCommands } from '../views/tree/payoff/commands'
import { IconButton } from '../ui/Button'
import { CommandButton, openMenu } from '../ui/CommandMenu'
import { chordOf, type Command } from '../state/command'
import { palette, shortcuts } from './commands'
import { t } from '../state/language'
import { LISTS, show, usePage, type List } from '../state/navigation'
import { edit, useHistory, useProject } from '../state/project'
import { duplicateListed, projectCommands, removeListed, settingCommands } from './project-commands'
import { useSession } from '../state/session'
import { notify } from '../state/toasts'

interface Listed {
  id: Id
  name: string
  position: number
  diagram?: unknown
}

const ADD = {
  trees: projectCommands.newTree,
  portfolios: newPortfolio,
  classifiers: projectCommands.newClassifier,
  datasets: projectCommands.importData,
  workbooks: projectCommands.fromSpreadsheet,
}

const ADD_MENU = [
  [ADD.trees, payoffCommands.newTree, projectCommands.newDiagram],
  [ADD.workbooks, ADD.datasets, ADD.classifiers],
  [ADD.portfolios],
]

/** Names are how the model file and the command line refer to things, so each is given once. */
function rename(list: List, id: Id, name: string): void {
  const taken = inOrder<Listed>(useProject.getState()[list]).some((other) => other.name === name && other.id !== id)
  if (taken) notify('error', [message('app.nameTaken', { name })])
  else if (name) edit((draft) => draft.update(list, id, { name }))
}

function Entry({ list, record: { id, name, diagram } }: { list: List; record: Listed }) {
  const [renaming, setRenaming] = useState(false)
  const current = usePage()?.id === id
  const Icon = (diagram ? projectCommands.newDiagram : ADD[list]).icon
  const button = useRef<HTMLButtonElement>(null)

  function remove() {
    // The focus would otherwise go with the entry, so it moves to a button that is always there.
    button.current?.closest('nav')?.querySelector<HTMLElement>('.add > button')?.focus()
    removeListed(list, id)
  }

  const commands: Command[] = [
    { label: 'app.rename', icon: Pencil, keys: ['F2'], run: () => setRenaming(true) },
    ...(list === 'classifiers' || list === 'portfolios'
      ? [{ id: 'duplicate', label: 'structure.duplicate' as const, icon: Copy, run: () => duplicateListed(list, id) }]
      : []),
    { label: 'app.delete', icon: Trash2, keys: ['Delete'], run: remove },
  ]

  if (renaming) {
    return (
      <li>
        <input
          className="input"
          aria-label={t('app.nameField')}
          autoFocus
          defaultValue={name}
          onFocus={({ target }) => target.select()}
          onBlur={({ target }) => {
            rename(list, id, target.value.trim())
            setRenaming(false)
          }}
          onKeyDown={(event) => {
            const { key, currentTarget } = event
            if (key !== 'Enter' && key !== 'Escape') return
            event.preventDefault()
            if (key === 'Escape') currentTarget.value = name
            flushSync(() => currentTarget.blur())
            button.current?.focus()
          }}
        />
      </li>
    )
  }
  return (
    <li className="entry" data-current={current} onContextMenu={(event) => openMenu([commands], event)}>
      <button
        ref={button}
        className="row grow"
        title={name}
        aria-current={current}
        onClick={() => show({ kind: list, id })}
        onDoubleClick={() => setRenaming(true)}
        onKeyDown={(event) => commands.find(({ keys }) => keys?.includes(chordOf(event.nativeEvent)))?.run()}
      >
        <Icon />
        <span className="ellipsis">{name || t('app.unnamed')}</span>
      </button>
      <IconButton icon={Ellipsis} label={t('app.more')} onClick={(event) => openMenu([commands], event)} />
    </li>
  )
}

export function Sidebar() {
  const project = useProject(
    useShallow(({ trees, portfolios, classifiers, datasets, workbooks }) => ({
      trees,
      portfolios,
      classifiers,
      datasets,
      workbooks,
    })),
  )
  const name = useSession(({ file }) => file?.name) || t('app.untitled')
  const onVariables = usePage()?.kind === 'variables'
  // The undo and redo buttons follow these.
  useHistory(useShallow(({ done, undone }) => [done.length > 0, undone.length > 0]))
  return (
    <nav className="sidebar" aria-label={t('app.contents')}>
      <header className="row">
        <h1 className="grow ellipsis" title={name}>
          {name}
        </h1>
        <CommandButton command={projectCommands.undo} />
        <CommandButton command={projectCommands.redo} />
      </header>
      <div className="lists">
        {LISTS.filter((list) => project[list].size > 0).map((list) => (
          <section key={list}>
            <h2>{t(`app.${list}`)}</h2>
            <ul>
              {inOrder<Listed>(project[list]).map((record) => (
                <Entry key={record.id} list={list} record={record} />
              ))}
            </ul>
          </section>
        ))}
        <div className="entry" data-current={onVariables}>
          <button className="row grow" aria-current={onVariables} onClick={() => show({ kind: 'variables' })}>
            <Variable />
            {t('variables.title')}
          </button>
        </div>
        <div className="entry add">
          <button className="row grow" aria-haspopup="menu" onClick={(event) => openMenu(ADD_MENU, event)}>
            <Plus />
            {t('app.addToProject')}
          </button>
        </div>
      </div>
      <footer className="row">
        <IconButton icon={Settings2} label={t('app.settings')} onClick={(event) => openMenu(settingCommands, event)} />
        <CommandButton command={palette} variant="quiet" />
        <CommandButton command={shortcuts} />
      </footer>
    </nav>
  )
}
