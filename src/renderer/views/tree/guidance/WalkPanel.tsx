import type { Solution } from '@shared/tree/solution'
import { STEPS } from '@shared/tree/walk'
import { workingOf } from '@shared/tree/working'
import { ArrowLeft, ArrowRight, Check } from 'lucide-react'
import { t } from '../../../state/language'
import { Button } from '../../../ui/Button'
import { useEditor } from '../../../state/editor'
import { setMode, walkBy, walkOf } from './commands'

interface Props {
  solution: Solution
  frame: number
}

export function WalkPanel({ solution, frame }: Props) {
  const onward = useEditor((editor) => editor.onward)
  const walk = walkOf(solution)
  const index = walk.placeAt(frame)
  const working = index === undefined ? null : workingOf(solution, index, onward)
  return (
    <section className="guidance walk stack" aria-label={t('guidance.walk')}>
      <ol className="pair">
        {STEPS.map((step, nth) => (
          <li key={step} aria-current={step === walk.stepAt(frame) ? 'step' : undefined}>
            {t('guidance.numbered', { nth: nth + 1, step: t(`guidance.${step}`) })}
          </li>
        ))}
      </ol>
      <p className="sum" data-testid="working" aria-live="polite">
        {working}
      </p>
    </section>
  )
}

export function WalkControls({ solution, frame }: Props) {
  const { length } = walkOf(solution)
  const done = frame === length - 1
  return (
    <>
      <span className="hint grow ellipsis">{t('guidance.walkHint')}</span>
      <span className="hint">{t('guidance.position', { nth: frame + 1, total: length })}</span>
      <Button icon={ArrowLeft} disabled={frame === 0} onClick={() => walkBy(-1)}>
        {t('guidance.back')}
      </Button>
      <Button variant="primary" icon={done ? Check : ArrowRight} onClick={() => (done ? setMode('edit') : walkBy(1))}>
        {t(done ? 'app.done' : 'guidance.next')}
      </Button>
    </>
  )
}
