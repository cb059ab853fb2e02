import { STEPS_SHOWN, wordHeaders, type Contrast, type wordsOf } from '@shared/report/classifier/why'
import { t } from '../../state/language'
import { seriesColor } from '../../ui/series'
import { Table } from '../../ui/Table'
import { Section } from '../../ui/View'
import { useFirst } from '../../ui/show-more'

export function WordByWord({ feature, words, names }: ReturnType<typeof wordsOf>[number] & Pick<Contrast, 'names'>) {
  const [first, more] = useFirst(words, STEPS_SHOWN)
  const longest = words.map(({ log }) => Math.abs(log)).find(Number.isFinite) || 1
  const title = t('batch.words', { feature })
  const rows = first.map(({ cells, log, favoured, factor }) => {
    const width = `${Math.min(1, Math.abs(log) / longest) * 100}%`
    const shown = (
      <span className="likelihood">
        <span />
        <span>{factor.shown}</span>
        <span className="track" aria-hidden>
          <span className="fill" style={{ width, background: seriesColor(favoured) }} />
        </span>
      </span>
    )
    return [...cells, { ...factor, shown }]
  })
  return (
    <Section title={title} hint={t('batch.wordsHint', names)}>
      <Table label={title} headers={wordHeaders(t)} rows={rows} />
      {more}
    </Section>
  )
}
