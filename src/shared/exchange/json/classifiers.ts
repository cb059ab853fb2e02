import { newClassifier, type Classifier } from '../../bayes/model'
import { FEATURE_KINDS } from '../../bayes/schema'
import type { Id } from '../../id'
import { LIMITS } from '../../limits'
import { fields, keyed, numberOrText, unless, type Written } from './json-writer'
import { groupByName, namedIn, type ByName } from './names'
import { readOptions, writeOptions } from './options'
import type { Part } from './part'

type Feature = Classifier['features'][number]
type Likelihood = Classifier['likelihoods'][number]
type PerClass = Classifier['priors']
type Losses = Classifier['loss'][number]['values']

const MOST_BINS = 1000

const readPerClass = (all: Part): PerClass => all.keyed((name, part) => ({ class: name, value: part.number() }))
const readLosses = (all: Part): Losses =>
  all.keyed((name, part) => ({ class: name, value: typeof part.value === 'string' ? part.value : part.number() }))
const writePerClass = (values: Losses) => keyed(values, (entry) => [entry.class, entry.value])

export const readCase = (all: Part): Classifier['case'] =>
  all.keyed((feature, part) => ({ feature, value: part.cell() }))

export const writeCase = (values: Classifier['case']): Written =>
  keyed(values, ({ feature, value }) => [feature, numberOrText(value)])

function readFeature(column: string, part: Part): Feature {
  if (!part.isObject) return { column, kind: part.choice(FEATURE_KINDS) }
  const field = part.fields(['kind', 'bins'])
  const kind = field('kind').choice(FEATURE_KINDS)
  if (!field('bins').given) return { column, kind }
  const [form, bins] = field('bins').variant(['count', 'cuts'])
  if (form === 'count') return { column, kind, bins: { count: bins.wholeNumber(2, MOST_BINS) } }
  const cuts = bins.each((item) => {
    const cut = item.fields(['at', 'belongs'])
    return { at: cut('at').number(), belongs: cut('belongs').choice(['below', 'above'], 'above') }
  })
  return { column, kind, bins: { cuts } }
}

function writeFeature({ column, kind, bins }: Feature): [string, Written] {
  if (!bins) return [column, kind]
  const cutting: [string, Written] = 'count' in bins ? ['count', bins.count] : ['cuts', bins.cuts.map(fields)]
  return [column, fields({ kind, bins: new Map([cutting]) })]
}

function readLikelihood(feature: string, part: Part): Likelihood {
  const [kind, rows] = part.variant(['categories', 'intervals', 'normal'])
  if (kind !== 'normal') {
    return { feature, kind, rows: rows.keyed((level, values) => ({ level, values: readPerClass(values) })) }
  }
  const curves = rows.keyed((name, curve) => {
    const field = curve.fields(['mean', 'sd'])
    return { class: name, mean: field('mean').number(), sd: field('sd').number() }
  })
  return { feature, kind, rows: curves }
}

function writeLikelihood(likelihood: Likelihood): [string, Written] {
  const rows =
    likelihood.kind === 'normal'
      ? keyed(likelihood.rows, (row) => [row.class, fields({ mean: row.mean, sd: row.sd })])
      : keyed(likelihood.rows, (row) => [row.level, writePerClass(row.values)])
  return [likelihood.feature, new Map([[likelihood.kind, rows]])]
}

const KEYS = [
  'name',
  'note',
  'dataset',
  'target',
  'alpha',
  'features',
  'joint',
  'dictionary',
  'classes',
  'priors',
  'likelihoods',
  'loss',
  'calibrated',
  'case',
  'options',
  'report',
] as const

const readSettings = (all: Part, datasets: ByName): Classifier[] =>
  all.keyed((name, part, position) => {
    const field = part.fields(KEYS)
    const dataset = field('dataset').orAbsent
    const alpha = field('alpha').given ? field('alpha').number() : 1
    if (alpha < 0) field('alpha').expected('exchange.notNegative')
    const classes = field('classes').texts()
    if (classes.length > LIMITS.classes) field('classes').refuse('exchange.tooMany', { limit: LIMITS.classes })
    const priors = readPerClass(field('priors'))
    if (priors.length > LIMITS.classes) field('priors').refuse('exchange.tooMany', { limit: LIMITS.classes })
    return newClassifier({
      name,
      position,
      note: field('note').text(),
      dataset: dataset.given ? namedIn(datasets, dataset, 'exchange.unknownDataset') : null,
      target: field('target').text(),
      alpha,
      features: field('features').keyed(readFeature),
      joint: field('joint').each((group) => group.texts()),
      dictionary: field('dictionary').texts(),
      classes,
      priors,
      likelihoods: field('likelihoods').keyed(readLikelihood),
      loss: field('loss').keyed((action, values) => ({ action, values: readLosses(values) })),
      calibrated: field('calibrated').given ? field('calibrated').flag() : undefined,
      case: readCase(field('case')),
    })
  })

/** Options come last, since they may name any of the classifiers. */
export function readClassifiers(all: Part, datasets: ByName): Classifier[] {
  const read = readSettings(all, datasets)
  const records = { datasets, classifiers: groupByName(read) }
  return all.keyed((_, part, position) => ({
    ...read[position],
    options: readOptions('classifiers', part.field('options'), records),
  }))
}

export function writeClassifier(
  classifier: Classifier,
  datasetNames: ReadonlyMap<Id, string>,
  classifierNames: ReadonlyMap<Id, string>,
): Map<string, Written> {
  const dataset = datasetNames.get(classifier.dataset ?? '')
  const written = fields({
    note: classifier.note,
    dataset,
    target: classifier.target,
    alpha: unless(1, classifier.alpha),
    features: keyed(classifier.features, writeFeature),
    joint: classifier.joint,
    dictionary: classifier.dictionary,
    classes: classifier.classes,
    priors: writePerClass(classifier.priors),
    likelihoods: keyed(classifier.likelihoods, writeLikelihood),
    loss: keyed(classifier.loss, ({ action, values }) => [action, writePerClass(values)]),
    case: writeCase(classifier.case),
    options: writeOptions('classifiers', classifier.options, { datasets: datasetNames, classifiers: classifierNames }),
  })
  // Absent is automatic, so false is written too.
  if (classifier.calibrated !== undefined) written.set('calibrated', classifier.calibrated)
  // An empty name is still a name.
  return dataset === '' ? written.set('dataset', dataset) : written
}
