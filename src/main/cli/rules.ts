import { withAddedColumns } from '@shared/table/steps/recipe'
import { basename } from 'node:path'
import { prepare } from '@shared/bayes/train'
import { treeSettings } from '@shared/evaluation/tree-method'
import { askedBy, sheetByTree, tallyByTree, tallySentences } from '@shared/evaluation/tree-scores'
import { learnTree } from '@shared/induction/learn'
import { prepareInduction } from '@shared/induction/prepare'
import { message, refuse } from '@shared/message'
import { DEEPEST, LARGEST_LEAF } from '@shared/options'
import { finish } from '@shared/steps'
import { defineCommand } from './command'
import { OUT_OPTIONS, tableWriter } from './out-table'
import { loadSource, SOURCE_OPTIONS } from './source'
import { CASES_OPTIONS, readCases } from './table-options'
import { integerOption } from './integer-option'

const SIZE_OPTIONS = { depth: { type: 'string' }, 'leaf-size': { type: 'string' } } as const

export const rules = defineCommand({
  positionals: ['SOURCE'],
  options: { ...SOURCE_OPTIONS, ...CASES_OPTIONS, ...OUT_OPTIONS, ...SIZE_OPTIONS },
  usage: 'rules.usage',
  async run({ positionals: [path], values, t }) {
    const write = tableWriter(values)
    const { depth, 'leaf-size': leafSize, cases: file } = values
    const given = {
      ...(depth !== undefined && { depth: integerOption('depth', depth, 1, DEEPEST) }),
      ...(leafSize !== undefined && { leafSize: integerOption('leaf-size', leafSize, 1, LARGEST_LEAF) }),
    }
    const { classifier, table: past, savedCases, warnings } = await loadSource(path, values)
    if (!past) return refuse('classifier.noDataset', { name: classifier.name })
    const training = prepare(classifier, past)
    const settings = treeSettings(training, classifier)
    const tree = finish(learnTree(prepareInduction(past, { ...settings, size: { ...settings.size, ...given } })))
    if (tree.rowsUsed < tree.rows) warnings.push(message('rules.sampled', { rowsUsed: tree.rowsUsed, rows: tree.rows }))

    const other = file === undefined ? savedCases?.() : await readCases(file, values, 'cases-', past, warnings)
    const name = other?.name ?? basename(path)
    const { table, warnings: ofSteps } = withAddedColumns(other?.table ?? past, past.origin?.recipe, askedBy(tree))
    const tally = finish(tallyByTree(tree, training.target, table, name))
    await write?.(sheetByTree(tree, table, name, t))
    const written = write ? [message('batch.written', { path: values.out ?? '' })] : []
    const { counts, labelled, agreed } = tally
    return {
      json: { counts: new Map(tree.classes.map((each, label) => [each, counts[label]])), labelled, agreed },
      text: [...tallySentences(tree, tally, !other), ...written].map((sentence) => t(sentence)).join('\n'),
      warnings: [...warnings, ...(past.origin?.warnings ?? []), ...ofSteps, ...tally.warnings],
    }
  },
})
