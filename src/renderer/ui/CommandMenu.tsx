import { Check } from 'lucide-react'
import { Fragment, useRef, type FocusEvent, type MouseEvent } from 'react'
import { Menu, MenuItem, Popover, Separator } from 'react-aria-components'
import { flushSync } from 'react-dom'
import { idOf, isEnabled, runCommand, shortcutOf, titleOf, type Command, type CommandGroups } from '../state/command'
import { closeDialog, openDialog } from '../state/dialogs'
import { t } from '../state/language'
import { Button, IconButton } from './Button'

/** Waits until a menu that is closing has handed the focus back, so that the command can move it on. */
export function closeAndRun(command: Command): void {
  closeDialog()
  const waiting = new AbortController()
  function run() {
    if (waiting.signal.aborted) return
    waiting.abort()
    flushSync(() => runCommand(command))
  }
  // A key that comes sooner is meant for what the command leaves behind.
  window.addEventListener('keydown', run, { capture: true, signal: waiting.signal })
  requestAnimationFrame(() => requestAnimationFrame(run))
}

function Item({ command }: { command: Command }) {
  const Icon = command.checked?.() ? Check : command.icon
  return (
    <MenuItem className="menu-item" textValue={t(command.label)} onAction={() => closeAndRun(command)}>
      {Icon ? <Icon /> : <span className="lucide" />}
      <span className="grow">{t(command.label)}</span>
      <kbd>{shortcutOf(command)}</kbd>
    </MenuItem>
  )
}

/** Opened by Enter on a button, the menu marks its first item but keeps the focus, so that Enter would do nothing. */
function passFocusToItem({ target }: FocusEvent): void {
  if (target.role === 'menu') target.querySelector<HTMLElement>('[tabindex="0"]')?.focus()
}

function CommandMenu({ groups, left, top }: { groups: CommandGroups; left: number; top: number }) {
  const anchor = useRef<HTMLSpanElement>(null)
  const shown = groups.map((group) => group.filter(isEnabled)).filter((group) => group.length > 0)
  return (
    <div style={{ display: 'contents' }} onFocus={passFocusToItem}>
      <span ref={anchor} style={{ position: 'fixed', left, top }} />
      <Popover
        className="popover"
        aria-label={t('app.more')}
        triggerRef={anchor}
        placement="end top"
        offset={2}
        isOpen
        onOpenChange={closeDialog}
      >
        <Menu className="menu" aria-label={t('app.more')} autoFocus="first" shouldFocusWrap>
          {shown.map((group, index) => (
            <Fragment key={index}>
              {index > 0 && <Separator />}
              {group.map((command) => (
                <Item key={idOf(command)} command={command} />
              ))}
            </Fragment>
          ))}
        </Menu>
      </Popover>
    </div>
  )
}

/** Opens a menu at the pointer for a right click, and under the button for any other. */
export function openMenu(groups: CommandGroups, event: MouseEvent): void {
  const { left, bottom } = event.currentTarget.getBoundingClientRect()
  const at = event.type === 'contextmenu' ? { left: event.clientX, top: event.clientY } : { left, top: bottom }
  openDialog(<CommandMenu groups={groups} {...at} />)
}

interface ButtonProps {
  command: Command
  /** Without one, the button is just the command's icon. */
  variant?: 'plain' | 'primary' | 'quiet'
}

export function CommandButton({ command, variant }: ButtonProps) {
  const shared = { title: titleOf(command), disabled: !isEnabled(command), onClick: () => runCommand(command) }
  if (!variant && command.icon) return <IconButton icon={command.icon} label={t(command.label)} {...shared} />
  return (
    <Button variant={variant} icon={command.icon} {...shared}>
      {t(command.label)}
    </Button>
  )
}
