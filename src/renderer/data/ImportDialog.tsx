import { t } from '../app/language'
import { Dialog } from '../ui/Dialog'

export function ImportDialog() {
  return <Dialog title={t('app.importData')}>{null}</Dialog>
}
