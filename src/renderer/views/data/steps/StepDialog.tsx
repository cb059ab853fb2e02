import type { Id } from '@shared/id'
import { Dialog } from '../../../ui/Dialog'
import type { StepRequest } from './open'

export const StepDialog = ({ id }: { id: Id; request: StepRequest }) => <Dialog title={id}>{null}</Dialog>
