import { expect, test } from 'vitest'
import { perClass } from '../../bayes/bayes.fixtures'
import { newClassifier } from '../../bayes/model'
import { typedModel } from '../../bayes/typed'
import { fromCells } from '../../bayes/typed-edits'
import { chance, decision, locally, option, projectOf, reuse, state, type Sketch } from '../../tree/tree.fixtures'
import { emptyProject } from '../document'
import { Draft } from '../patch'
import { solveTree } from '../solve'
import { addLinkedTree, answerIn, linkNode, lossPlan, numbersToKeep, partnersOf, unlink } from './link'
import { mismatchOf } from './link-branches'

const CLASSES = ['normal', 'cancerous']
const cells = newClassifier({
  priors: perClass({ normal: 0.9, cancerous: 0.1 }),
  likelihoods: [
    fromCells(
      { feature: 'reading', kind: 'categories', rows: [] },
      [
        ['odd', '0.2', '0.4'],
        ['clear', '0.8', '0.6'],
      ],
      CLASSES,
    ),
    fromCells(
      { feature: 'size', kind: 'normal', rows: [] },
      [
        ['', '0', '10'],
        ['', '1', '1'],
      ],
      CLASSES,
    ),
  ],
  case: [{ feature: 'reading', value: 'odd' }],
})
const model = typedModel(cells)
const linked = ({ project }: Draft) => ({ ...project, models: new Map([[cells.id, model]]) })
const solve = (draft: Draft) => solveTree(linked(draft), [...draft.project.trees.keys()][0])
const branchesOf = (draft: Draft, id: string) =>
  draft
    .get('nodes', id)
    .children.map((child) => draft.get('nodes', child))
    .map(({ branch, payoff }) => `${branch}:${payoff}`)

function start(root: Sketch): Draft {
  const draft = new Draft(projectOf(root).project)
  draft.put('classifiers', cells)
  return draft
}

test('a loss table’s tree has the conditional risks as its values, and takes the least', () => {
  const draft = new Draft(emptyProject())
  const loss = [
    { action: 'leave', values: [0, 6] },
    { action: 'treat', values: [1, 0] },
  ]
  addLinkedTree(draft, cells, model, lossPlan({ ...model, loss }, 'Cells', 'Action'))
  const { onward, pruned } = solve(draft)
  // The posteriors are 0.18 / 0.22 and 0.04 / 0.22.
  expect([...onward.slice(0, 3)]).toEqual([9 / 11, 12 / 11, 9 / 11].map((risk) => expect.closeTo(risk, 12)))
  expect([pruned[1], pruned[2]]).toEqual([1, 0])
})

test('branches named after a class keep their payoffs, and empty ones are reused or go', () => {
  const draft = start({ id: 'n', ...chance('', state('', 0.2), state(' Cancerous', 0.5, -11), state('other', 0.3)) })
  linkNode(draft, 'n', cells, model)
  expect(branchesOf(draft, 'n')).toEqual(['normal:', ' Cancerous:-11'])
  expect(solve(draft).onward[0]).toBeCloseTo(-2, 12)
})

test('a branch that holds work is renamed or deleted only on request', () => {
  const root = { id: 'n', ...chance('', state('fine', 0.5, 7), state('', 0.5, '', decision('Next', option('on', 3)))) }
  const unasked = start(root)
  const { inQuestion } = mismatchOf(unasked.project.nodes, [unasked.get('nodes', 'n')], CLASSES)
  linkNode(unasked, 'n', cells, model)
  expect(branchesOf(unasked, 'n')).toEqual(['fine:7', ':', 'normal:', 'cancerous:'])

  const asked = start(root)
  linkNode(
    asked,
    'n',
    cells,
    model,
    new Map([
      [inQuestion[0].key, 'normal'],
      [inQuestion[1].key, null],
    ]),
  )
  expect(branchesOf(asked, 'n')).toEqual(['normal:7', 'cancerous:'])
  expect(asked.project.nodes.size).toBe(3)
})

test('the places of an event are linked together, and share a case until one is given its own', () => {
  const place = (id: string) => option(id, '', { id, ...chance('Cell', state('a', 0.5), state('b', 0.5)) })
  const draft = start(decision('', place('x'), place('y')))
  const partners = () => partnersOf(draft.project.nodes, draft.get('nodes', 'x'))
  linkNode(draft, 'x', cells, model)
  answerIn(draft, partners(), 'reading', 'clear')
  expect(draft.get('nodes', 'y').from?.case).toEqual([{ feature: 'reading', value: 'clear' }])
  answerIn(draft, [draft.get('nodes', 'y')], 'reading', '')
  expect(partners().map(({ id }) => id)).toEqual(['x'])
})

test('unlinking keeps the numbers, however small', () => {
  const draft = start({ id: 'n', ...chance('', state('normal', ''), state('cancerous', '')) })
  linkNode(draft, 'n', cells, model)
  answerIn(draft, [draft.get('nodes', 'n')], 'size', '0')
  unlink(draft, [draft.get('nodes', 'n')], numbersToKeep(linked(draft)))
  const { probability, problems } = solve(draft)
  expect(problems).toEqual([])
  expect(Math.log(probability[2])).toBeCloseTo(Math.log(0.04 / 0.18) - 50, 9)
})

test('there is no one set of numbers to keep where a reuse changes the case', () => {
  const cell = locally({ s: '4' }, { id: 'n', ...chance('', state('normal', ''), state('cancerous', '')) })
  const draft = start(decision('', option('a', '', cell), option('b', '', locally({ s: '6' }, reuse('n')))))
  linkNode(draft, 'n', cells, model)
  expect(numbersToKeep(linked(draft)).has('n')).toBe(true)
  const varied = new Draft(draft.project)
  answerIn(varied, [varied.get('nodes', 'n')], 'size', 's')
  expect(numbersToKeep(linked(varied)).has('n')).toBe(false)
})
