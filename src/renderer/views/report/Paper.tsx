import type { Id } from '@shared/id'
import { ruleBook } from '@shared/induction/rules'
import type { LinkedProject } from '@shared/project/link'
import { solveTree } from '@shared/project/solve'
import type { UsersOutline } from '@shared/report/outline'
import type { Part, Section } from '@shared/report/report'
import { MessageSquarePlus } from 'lucide-react'
import { memo, useState } from 'react'
import { t, useLanguage } from '../../state/language'
import { Blocks } from '../../ui/Blocks'
import { Button } from '../../ui/Button'
import { Answer } from '../../ui/Sentence'
import { TreePicture } from '../classifier/rules/TreePicture'
import '../classifier/rules/rules.css'
import { Comment } from './Comment'
import { pageRule, roomOn, type Room } from './page'
import { PrintedDiagram, printedPicture } from './PrintedDiagram'
import { TreePages, type Pages } from './TreePages'

/** Around the text on screen, as report.css has it. */
const PADDING = 64

type DrawnProps = Required<Pick<Section, 'drawing'>> & Room & { project: LinkedProject; pages?: Pages }

const Drawn = memo(function Drawn({ drawing, project, pages, ...room }: DrawnProps) {
  if (drawing.kind === 'diagram') return <PrintedDiagram picture={printedPicture(project, drawing.tree)} room={room} />
  return drawing.kind === 'learnedTree' ? (
    <TreePicture tree={drawing.tree} book={ruleBook(drawing.tree)} shareAt={drawing.shareAt} />
  ) : (
    pages && <TreePages solution={solveTree(project, drawing.tree)} pages={pages} />
  )
})

interface Props {
  id: Id
  project: LinkedProject
  outline: UsersOutline
  /** Those that are ready. */
  sections: readonly Section[]
  /** Of the tree's drawing, as far as they are ready. */
  pages?: Pages
  /** The width on screen that it must fit. */
  within: number
}

function PaperSection({ part, id: report, project, outline, sections, pages }: Props & { part: Part }) {
  const { id, title, comment } = part
  const built = sections.find((each) => each.id === id)
  const [isAsked, setAsked] = useState(false)
  return (
    <section className="report-section" data-section={id} aria-label={title} aria-busy={!built}>
      <h2>{title}</h2>
      {built?.answer && (
        <p className="answer">
          <Answer text={built.answer} />
        </p>
      )}
      {!isAsked && !comment && (
        <Button
          variant="quiet"
          className="add-comment"
          icon={MessageSquarePlus}
          aria-label={t('reportSetUp.commentOn', { name: title })}
          onClick={() => setAsked(true)}
        >
          {t('reportSetUp.addComment')}
        </Button>
      )}
      <Comment
        {...{ report, title, isAsked }}
        section={id}
        onEnter={() => setAsked(true)}
        onLeave={() => setAsked(false)}
      />
      {built ? (
        <fieldset disabled>
          {built.drawing && <Drawn drawing={built.drawing} project={project} pages={pages} {...roomOn(outline)} />}
          <Blocks blocks={built.blocks} />
        </fieldset>
      ) : (
        <p className="hint">{t('reportSetUp.toCome')}</p>
      )}
    </section>
  )
}

/** What gets printed: the print styles leave nothing else. */
export function Paper(props: Props) {
  const { outline, within } = props
  const { title, subtitle, author, logo, chosen, orientation } = outline
  const [today] = useState(() => new Date())
  const date = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'long' }).format(today)
  const { width } = roomOn(outline)
  const zoom = within > 0 ? Math.min(1, within / (width + PADDING)) : 1
  return (
    <div className={`paper ${orientation}`} style={{ width, zoom }}>
      <style>{pageRule(outline)}</style>
      <title>{title}</title>
      <header>
        <div>
          <p className="hint">{[subtitle, date].join(' · ')}</p>
          <h1>{title}</h1>
          {author && <p>{author}</p>}
        </div>
        {logo && <img src={logo.url} alt={t('reportSetUp.logo')} />}
      </header>
      {chosen.map((part) => (
        <PaperSection key={part.id} part={part} {...props} />
      ))}
    </div>
  )
}
