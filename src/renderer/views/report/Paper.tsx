import { ruleBook } from '@shared/induction/rules'
import { solveTree } from '@shared/project/solve'
import type { Outline, Section } from '@shared/report/report'
import { memo, useState } from 'react'
import { useLanguage } from '../../state/language'
import { linkedProject } from '../../state/models'
import { Blocks } from '../../ui/Blocks'
import { Answer } from '../../ui/Sentence'
import { TreePicture } from '../classifier/rules/TreePicture'
import '../classifier/rules/rules.css'
import { PrintedDiagram, printedPicture } from './PrintedDiagram'
import { PAGE } from './tree-parts'
import { TreePages } from './TreePages'

const Drawn = memo(function Drawn({ drawing }: Required<Pick<Section, 'drawing'>>) {
  if (drawing.kind === 'diagram')
    return <PrintedDiagram picture={printedPicture(linkedProject(), drawing.tree)} room={PAGE} />
  return drawing.kind === 'learnedTree' ? (
    <TreePicture tree={drawing.tree} book={ruleBook(drawing.tree)} shareAt={drawing.shareAt} />
  ) : (
    <TreePages solution={solveTree(linkedProject(), drawing.tree)} />
  )
})

/** What gets printed: the print styles leave nothing else. */
export function Paper({ outline, sections }: { outline: Outline; sections: readonly Section[] }) {
  const [today] = useState(() => new Date())
  const date = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'long' }).format(today)
  return (
    <fieldset className="paper" disabled>
      <header>
        <p className="hint">{[outline.subtitle, date].join(' · ')}</p>
        <h1>{outline.title}</h1>
      </header>
      {sections.map(({ id, title, answer, drawing, blocks }) => (
        <section key={id} className="report-section" data-section={id} aria-label={title}>
          <h2>{title}</h2>
          {answer && (
            <p className="answer">
              <Answer text={answer} />
            </p>
          )}
          {drawing && <Drawn drawing={drawing} />}
          <Blocks blocks={blocks} />
        </section>
      ))}
    </fieldset>
  )
}
