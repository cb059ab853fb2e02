import { readFileSync } from 'node:fs'
import { strFromU8, unzipSync } from 'fflate'
import { inThisThread } from '../../analyses/portfolio/search/this-thread'
import { translator } from '../../locales/translator'
import { fitLinked } from '../../project/fit'
import { outlineOf } from '../../report/outline'
import { sectionsOf } from '../../report/report'
import { finish } from '../../steps'
import { tableOf } from '../../table/dataset'
import { elements, walk } from '../../xlsx/xml'
import { importModel } from '../json/model'
import { deckOf } from '.'

const EMU = 12_700

export const example = (name, language = 'en') => JSON.parse(readFileSync(`examples/${language}/${name}.json`, 'utf8'))

const bytesOf = (xml) => new TextEncoder().encode(xml)

/** The text of each element with this tag. */
export function textsIn(xml, wanted = 't') {
  const texts = []
  walk(bytesOf(xml), { open() {}, close: (tag, text) => tag === wanted && texts.push(text) })
  return texts
}

export const attributesIn = (xml, tag) => elements(bytesOf(xml), tag)

function shapeOf(xml) {
  const [{ x, y }] = attributesIn(xml, 'off')
  const { cx, cy } = attributesIn(xml, 'ext').find((each) => each.cx)
  const paragraphs = (xml.match(/<a:p>.*?<\/a:p>/gs) ?? []).map((each) => textsIn(each).join(''))
  const box = { x: x / EMU, y: y / EMU, w: cx / EMU, h: cy / EMU }
  return { xml, box, paragraphs, text: paragraphs.join('\n'), outline: attributesIn(xml, 'prstGeom')[0]?.prst }
}

/** A .pptx file as a reader meets it. The cover is the first slide. */
function readDeck(bytes) {
  const files = unzipSync(bytes)
  const part = (name) => strFromU8(files[name])
  const linked = (name) =>
    attributesIn(part(name.replace(/[^/]+$/, '_rels/$&.rels')), 'Relationship').map(({ Target }) =>
      Target.replace(/^\.\.|^\/ppt/, 'ppt'),
    )
  const slides = attributesIn(part('ppt/presentation.xml'), 'sldId')
    .filter((_, nth) => `ppt/slides/slide${nth + 1}.xml` in files)
    .map((_, nth) => {
      const name = `ppt/slides/slide${nth + 1}.xml`
      const shapes = part(name)
        .match(/<p:(sp|graphicFrame)>.*?<\/p:\1>/gs)
        .map(shapeOf)
      const charts = linked(name)
        .filter((target) => target.includes('/charts/'))
        .map((target) => ({ xml: part(target), workbook: files[linked(target)[0]] }))
      const rows = (part(name).match(/<a:tr .*?<\/a:tr>/gs) ?? []).map((row) =>
        row.match(/<a:tc>.*?<\/a:tc>/gs).map((cell) => textsIn(cell).join('')),
      )
      const [title, kicker] = shapes.map(({ text }) => text)
      const notes = textsIn(part(`ppt/notesSlides/notesSlide${nth + 1}.xml`)).join('\n')
      return {
        xml: part(name),
        title,
        kicker,
        shapes,
        charts,
        rows,
        notes,
        text: shapes.map(({ text }) => text).join('\n'),
      }
    })
  return { files, part, slides }
}

/** `wanted` names the sections, where the report's own choice would take long. */
export async function deckFrom(model, { kind = 'trees', language = 'en', wanted } = {}) {
  const { project: bare, chunks } = await importModel(JSON.stringify(model), () => Promise.reject(new Error('No file')))
  const project = fitLinked(bare, chunks)
  const [id] = project[kind].keys()
  const outline = outlineOf(project, id, language)
  const parts = wanted ? outline.parts.filter((part) => wanted.includes(part.id)) : outline.chosen
  const sections = await sectionsOf(parts, project, (dataset) => tableOf(dataset, chunks), translator(language), {
    optimiser: inThisThread,
    drive: finish,
  })
  return readDeck(await deckOf(project, id, outline, sections, language))
}

/** Each series' name and its cached values, with null for a gap. */
export const seriesIn = (xml) =>
  xml.match(/<c:ser>.*?<\/c:ser>/gs).map((series) => {
    const valuesIn = (tags) => {
      const [own] = new RegExp(`<c:(${tags})>.*?</c:\\1>`, 's').exec(series) ?? []
      if (!own) return undefined
      const texts = textsIn(own, 'v')
      const values = Array(Number(attributesIn(own, 'ptCount')[0].val)).fill(null)
      attributesIn(own, 'pt').forEach(
        ({ idx }, nth) => (values[idx] = own.includes('numRef') ? Number(texts[nth]) : texts[nth]),
      )
      return values
    }
    return { name: valuesIn('tx')[0], across: valuesIn('cat|xVal'), values: valuesIn('val|yVal') }
  })
