import { message } from '@shared/message'
import { openDialog, useDialog } from '../app/dialogs'
import { notify } from '../app/toasts'
import { ImportDialog } from './ImportDialog'

export function importDropped(file: File): void {
  // Another dialog may hold what the user has typed.
  if (useDialog.getState().dialog) notify('info', [message('data.closeDialog')])
  else openDialog(<ImportDialog file={file} />)
}
