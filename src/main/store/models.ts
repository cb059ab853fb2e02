import { parse } from 'node:path'
import { exportModel, importModel, type ImportedModel } from '@shared/exchange/json/model'
import { loadLanguage, type Language } from '@shared/locales/translator'
import { refuse } from '@shared/message'
import { emptyProject, inOrder, type Project } from '@shared/project/document'
import { Draft } from '@shared/project/patch'
import { leadingPortfolio } from '@shared/project/portfolio-record'
import { newNode, newTree } from '@shared/tree/model'
import { loadModel } from './model-file'
import { writeWhole } from './atomic'
import { tableBeside } from './beside'
import { explain } from './failures'
import { readChunks } from './files'
import type { ProjectFile } from './project-file'

/** What an untitled project is made of. */
export type Source =
  | { kind: 'blank'; language: Language }
  | { kind: 'example'; language: Language; name: string }
  | { kind: 'model'; path: string }

type NamedModel = ImportedModel & { name: string }

const EXAMPLES = import.meta.glob<string>('../../../examples/*/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** As data URLs. */
const WORKBOOKS = import.meta.glob<string>('../../../examples/*/*.xlsx', {
  query: '?url&inline',
  import: 'default',
  eager: true,
})

async function blank(language: Language): Promise<NamedModel> {
  const t = await loadLanguage(language)
  const draft = new Draft(emptyProject())
  const root = newNode({ type: 'decision' })
  const children = [1, 2].map(() => draft.put('nodes', newNode({ parent: root.id })))
  draft.put('nodes', { ...root, children })
  draft.put('trees', newTree({ root: root.id, name: t('files.firstTree') }))
  return { name: t('app.untitled'), project: draft.project, chunks: new Map(), warnings: [] }
}

/** Examples hold their tables inline. Each is named after its first tree or classifier. */
async function example(language: Language, name: string): Promise<NamedModel> {
  const text = EXAMPLES[`../../../examples/${language}/${name}.json`] ?? refuse('files.noExample', { name })
  const model = await importModel(
    text,
    (path) => refuse('files.missing', { path }),
    async (file) => Buffer.from(WORKBOOKS[`../../../examples/${language}/${file}`].split(',')[1], 'base64'),
  )
  const first =
    leadingPortfolio(model.project) ?? inOrder(model.project.trees).at(0) ?? inOrder(model.project.classifiers).at(0)
  return { ...model, name: first?.name ?? name }
}

export async function readSource(source: Source): Promise<NamedModel> {
  if (source.kind === 'blank') return blank(source.language)
  if (source.kind === 'example') return example(source.language, source.name)
  const { path } = source
  const model = await loadModel(path, tableBeside).catch((error: unknown) => explain(path, error))
  return { ...model, name: parse(path).name }
}

export const exportTo = (path: string, project: Project, file: ProjectFile): void =>
  writeWhole(path, exportModel({ project, chunks: readChunks(file, project) }))
