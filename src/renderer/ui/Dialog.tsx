import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components'
import { closeDialog } from '../state/dialogs'
import { t } from '../state/language'
import { Button, IconButton } from './Button'

interface Props {
  title: string
  size?: 'small' | 'medium' | 'wide'
  /** Buttons and hints, before those of `confirm`. */
  footer?: ReactNode
  /** The main button, which brings Cancel with it. */
  confirm?: { label: string; disabled?: boolean; run: () => void }
  children: ReactNode
}

/** Shown by `openDialog`. */
export function Dialog({ title, size = 'small', footer, confirm, children }: Props) {
  return (
    <ModalOverlay className="overlay" isOpen onOpenChange={closeDialog}>
      <Modal>
        <AriaDialog className={`dialog ${size}`}>
          <header className="row">
            <Heading slot="title" className="grow">
              {title}
            </Heading>
            <IconButton icon={X} label={t('app.close')} onClick={closeDialog} />
          </header>
          <div className="dialog-body stack">{children}</div>
          {(footer || confirm) && (
            <footer className="row">
              {footer}
              {confirm && (
                <>
                  <Button onClick={closeDialog}>{t('app.cancel')}</Button>
                  <Button variant="primary" disabled={confirm.disabled} onClick={confirm.run}>
                    {confirm.label}
                  </Button>
                </>
              )}
            </footer>
          )}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  )
}

/** For fields that edit the project as they are typed in, which leaves nothing to cancel. */
export function DoneDialog(props: Pick<Props, 'title' | 'size' | 'children'>) {
  const done = (
    <Button variant="primary" onClick={closeDialog}>
      {t('app.done')}
    </Button>
  )
  return <Dialog {...props} footer={done} />
}
