import type { MessageKey } from '@shared/locales/keys'
import { GRID_KEYS } from '../data/grid/keys'
import { Dialog } from '../ui/Dialog'
import { Section } from '../ui/View'
import { nameOfChord, type Command } from './command'
import { t } from './language'
import './shortcuts.css'

type Shortcut = Pick<Command, 'label' | 'keys'>

interface Group {
  label: MessageKey
  shortcuts: readonly Shortcut[]
}

/** Keys that a field or a list answers itself, and which are therefore no commands. */
const LOCAL: Group[] = [
  {
    label: 'access.typing',
    shortcuts: [
      { label: 'access.nextLabel', keys: ['Tab'] },
      { label: 'access.previousLabel', keys: ['Shift+Tab'] },
      { label: 'access.finishTyping', keys: ['Enter'] },
    ],
  },
  {
    label: 'access.grid',
    shortcuts: [
      { label: 'access.editCell', keys: ['F2'] },
      { label: 'access.cellBelow', keys: ['Enter'] },
      { label: 'access.nextCell', keys: ['Tab'] },
      { label: 'access.extend', keys: ['Shift+ArrowDown', 'Shift+ArrowRight'] },
      { label: 'access.jump', keys: ['Mod+ArrowDown', 'Mod+ArrowRight'] },
      { label: 'app.selectAll', keys: ['Mod+A'] },
      ...Object.values(GRID_KEYS),
    ],
  },
  {
    label: 'access.sidebar',
    shortcuts: [
      { label: 'app.rename', keys: ['F2'] },
      { label: 'app.delete', keys: ['Delete'] },
    ],
  },
]

export function ShortcutSheet({ groups }: { groups: readonly Group[] }) {
  return (
    <Dialog title={t('access.shortcuts')} size="wide">
      <p>{t('access.gettingAround')}</p>
      <div className="shortcuts" role="group" aria-label={t('access.shortcuts')} tabIndex={0}>
        {[...groups, ...LOCAL].map(({ label, shortcuts }) => (
          <Section key={label} title={t(label)}>
            <dl>
              {shortcuts.map(
                (shortcut) =>
                  shortcut.keys && (
                    <div key={shortcut.label} className="row">
                      <dt className="grow">{t(shortcut.label)}</dt>
                      <dd>
                        {shortcut.keys.map((chord) => (
                          <kbd key={chord}>{nameOfChord(chord)}</kbd>
                        ))}
                      </dd>
                    </div>
                  ),
              )}
            </dl>
          </Section>
        ))}
      </div>
    </Dialog>
  )
}
