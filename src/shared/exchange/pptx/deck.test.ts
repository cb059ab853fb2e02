import { strFromU8, unzipSync } from 'fflate'
import { format } from 'numfmt'
import { describe, expect, test } from 'vitest'
import { formatShowing } from './charts/frame'
import { attributesIn, deckFrom, example, seriesIn, textsIn } from './deck.fixtures'
import { overlap } from './scene'
import { cut, label, linesOf, withSignsKept } from './text'

const treeOf = (root, more = {}) => ({ branchwise: 1, trees: [{ name: 'Tree', currency: '$', root, ...more }] })
const slideOn = ({ slides }, kicker) => slides.find((slide) => slide.kicker.startsWith(kicker))
const near = (values) => values.map((value) => expect.closeTo(value, 9))

function chain(stages) {
  let node
  for (let nth = stages; nth > 0; nth--) {
    const states = [
      { name: 'Passes', p: 0.97, payoff: 5, node },
      { name: 'Fails', p: 0.03, payoff: -20 },
    ]
    const trial = { type: 'chance', name: `Trial ${nth}`, branches: states }
    node = {
      type: 'decision',
      name: `Stage ${nth}`,
      branches: [{ name: 'Go on', payoff: -1, node: trial }, { name: 'Stop' }],
    }
  }
  return treeOf(node)
}

const bushy = (depth, seed = 0) => ({
  type: depth % 2 ? 'decision' : 'chance',
  name: `Level ${6 - depth}`,
  branches: ['Low', 'Middle', 'High'].map((name, nth) => ({
    name,
    payoff: ((seed * 37 + nth * 53 + depth * 11) % 90) - 40,
    p: depth % 2 ? undefined : [0.2, 0.5, 0.3][nth],
    node: depth > 1 ? bushy(depth - 1, seed * 3 + nth) : undefined,
  })),
})

const LONG = 'Build the very large combined heat and power plant beside the old harbour '.repeat(3)
const gamble = (name, best) => ({
  type: 'chance',
  name,
  branches: [
    { name: '非常长的名字'.repeat(15), p: 0.4, payoff: best },
    { name: 'W'.repeat(120), p: 0.6, payoff: -168_610_000.5 },
  ],
})
const wordy = treeOf(
  {
    type: 'decision',
    name: LONG,
    branches: Array.from({ length: 12 }, (_, nth) => ({ name: `${nth} ${LONG}`, node: gamble(LONG, nth * 1e8) })),
  },
  { name: LONG, note: LONG.repeat(60) },
)

const QUICK = ['recommendation', 'tree', 'assumptions', 'risk']
const CASES = {
  'a tree with every chart': [
    example('oil'),
    { wanted: [...QUICK, 'tornado', 'breakEven', 'twoWay', 'spider', 'information'] },
  ],
  'a tree with cash flows, in Chinese': [example('drug', 'zh-CN'), { language: 'zh-CN', wanted: ['tree', 'cash'] }],
  'a diagram': [example('influence'), { wanted: ['recommendation', 'diagram'] }],
  'a portfolio': [example('capital'), { kind: 'portfolios', wanted: ['recommendation', 'limits', 'assumptions'] }],
  'a classifier': [example('customers'), { kind: 'classifiers' }],
  'a chain of 200 nodes': [chain(50), { wanted: QUICK.slice(1) }],
  'a tree of 243 ends': [treeOf(bushy(5)), { wanted: QUICK.slice(1) }],
  'very long names': [wordy, { wanted: [...QUICK, 'information'] }],
  'a choice between sure zeros': [treeOf({ type: 'decision', branches: [{}, {}] }), {}],
}

describe.each(Object.keys(CASES))('%s', { timeout: 60_000 }, (name) => {
  let made
  const deck = () => (made ??= deckFrom(...CASES[name]))

  test('keeps all on the slide, at 11 points or more, with no text over other text', async () => {
    for (const { xml, title, shapes, charts } of (await deck()).slides) {
      expect(title).not.toBe('')
      expect(attributesIn(shapes[0].xml, 'ph')).toEqual([{ type: 'title' }])
      const sizes = [xml, ...charts.map((chart) => chart.xml)].flatMap((each) => [...each.matchAll(/ sz="(\d+)"/g)])
      expect(Math.min(...sizes.map(([, size]) => Number(size)))).toBeGreaterThanOrEqual(1100)
      const outside = shapes.filter(
        ({ box: { x, y, w, h } }) => !(x >= 0 && y >= 0 && w >= 0 && h >= 0 && x + w <= 960 && y + h <= 540),
      )
      expect(outside, title).toEqual([])
      const worded = shapes
        .filter(({ text }) => text)
        .map(({ text, box }) => ({ text, ...box, w: box.w - 0.01, h: box.h - 0.01 }))
      expect(
        worded.flatMap((a, nth) => worded.slice(0, nth).flatMap((b) => (overlap(a, b) ? [[a, b]] : []))),
        title,
      ).toEqual([])
    }
  })

  test('has none of the faults that PowerPoint offers to repair', async () => {
    const { files, part, slides } = await deck()
    for (const file of Object.keys(files).filter((each) => /\.(xml|rels)$/.test(each))) {
      expect(part(file), file).not.toMatch(/NaN|Infinity|undefined|="null"/)
      const ids = attributesIn(part(file), 'cNvPr').map(({ id }) => id)
      expect(new Set(ids).size, file).toBe(ids.length)
      expect(part(file), file).not.toMatch(/<\/a:r><a:pPr/)
    }
    const listed = attributesIn(part('[Content_Types].xml'), 'Override').map(({ PartName }) => PartName.slice(1))
    expect(listed.filter((each) => !files[each])).toEqual([])
    for (const { xml } of slides.flatMap(({ charts }) => charts)) {
      expect(seriesIn(xml).length).toBeGreaterThan(0)
      const [tops, bottoms] = ['max', 'min'].map((tag) => attributesIn(xml, tag).map(({ val }) => Number(val)))
      tops.forEach((top, nth) => expect(top).toBeGreaterThan(bottoms[nth]))
      for (const { val } of ['x', 'y', 'w', 'h'].flatMap((tag) => attributesIn(xml, tag)))
        expect(Math.abs(val - 0.5)).toBeLessThanOrEqual(0.5)
    }
  })
})

// The textbook's plant: 359.5, 340 and 230.
test('a tree’s slides come in a board’s order, headed by their findings, with the textbook’s figures', async () => {
  const deck = await deckFrom(example('plant'))
  const kickers = deck.slides.slice(1).map(({ kicker }) => kicker.split(' · ')[0])
  expect([...new Set(kickers)]).toEqual([
    'Recommendation',
    'The decision tree',
    'The plan, step by step',
    'The alternatives compared',
    'Risk',
    'Sensitivity and break-even points',
    'The nearest break-even point',
    'The value of information',
    'Appendix',
  ])
  expect(deck.slides[1].title).toMatch(/“Start small”.*¥359\.5万$/)
  expect(deck.slides.at(-1).title).toBe('Where the figures come from')

  const { title, charts, rows } = slideOn(deck, 'The alternatives')
  expect(title).toMatch(/“Start small” beats .*“Build big”, by ¥19\.5万/)
  expect(seriesIn(charts[0].xml)).toMatchObject([
    { across: ['Start small', 'Build big', 'Build small'], values: near([359.5, 340, 230]) },
  ])
  expect(rows[2]).toEqual(['Build big', '¥340万', '¥19.5万'])

  const tree = slideOn(deck, 'The decision tree')
  const count = (outline) => tree.shapes.filter((shape) => shape.outline === outline && !shape.text).length
  // Each has one more in the key.
  expect(['rect', 'ellipse', 'triangle'].map(count)).toEqual([3, 4, 8])
  expect(tree.text.split('\n')).toEqual(expect.arrayContaining(['359.5', '340', '230', '700', '−500', '445']))

  const [{ xml: tornado }] = slideOn(deck, 'Sensitivity').charts
  expect(tornado).toContain('<c:legend>')
  expect(Number(attributesIn(tornado, 'crossesAt')[0].val)).toBeCloseTo(359.5, 9)
  expect(format(attributesIn(tornado, 'numFmt').at(-1).formatCode, -400)).toBe('−¥400万')
})

test('a portfolio’s first title names all that it funds, and the total', async () => {
  const { slides } = await deckFrom(example('capital'), { kind: 'portfolios', wanted: ['recommendation'] })
  const { rows } = slides[2]
  for (const [name] of rows.slice(1, -1)) expect(slides[1].title).toContain(name)
  expect(slides[1].title).toContain(`$${rows.at(-1)[2]}m`)
})

test('a waterfall’s steps are the logarithms of the likelihood ratios', async () => {
  const deck = await deckFrom(example('customers'), { kind: 'classifiers', wanted: ['case'] })
  const [posterior, why] = deck.slides[1].charts.map(({ xml }) => seriesIn(xml))
  expect(posterior[0].values).toEqual(near([0.75, 0.25]))
  // Even priors; then 3 : 1 for income, 2 : 1 for gender and 1 : 2 for age.
  expect(why[0].values).toEqual(near([1, 1, 3, 3, 1].map(Math.log)))
  expect(why[1].values).toEqual(near([1, 3, 2, 2, 3].map(Math.log)))
})

test('where losses favour an action against the likeliest class, the action leads', async () => {
  const model = example('cells')
  const { slides } = await deckFrom(model, { kind: 'classifiers', wanted: ['case'] })
  expect(slides[1].title).toMatch(/cancer/i)
  expect(slides[2].title).toContain('81.8%')
})

test('a large tree becomes its best plan, which goes on where a decision is not yet drawn', async () => {
  const { slides } = await deckFrom(treeOf(bushy(5)), { wanted: ['tree'] })
  expect(slides.map(({ kicker }) => kicker).slice(1)).toEqual([1, 2, 3].map((nth) => `The decision tree (${nth}/3)`))
  // Under each of the two alternatives that lose are 3 + 9 + 27 + 81 nodes.
  expect(slides[1].text.match(/\+120 nodes/g)).toHaveLength(2)
  expect(slides[2].text).toMatch(/The best plan after “\w+” › “High”/)
})

test('a long table goes on under its header, and says how much it leaves out', async () => {
  const pages = (await deckFrom(chain(20), { wanted: ['assumptions'] })).slides.slice(1)
  expect(pages.map(({ rows }) => rows[0][0])).toEqual(['Node', 'Node'])
  const shown = pages.flatMap(({ rows }) => rows.slice(1))
  expect(pages[1].text).toContain(`${80 - shown.length} more rows`)
})

test('users’ text stays text, on a slide, in a chart and in its workbook', async () => {
  const names = ['=1+1', `<b a="1">R&D's $& 😀`, 'bell\u0007and\ud800more', '方案甲']
  const root = { type: 'decision', branches: names.map((name, nth) => ({ name, payoff: -nth })) }
  const deck = await deckFrom(treeOf(root, { name: names[1], currency: '<"&' }), { wanted: ['recommendation', 'tree'] })
  const kept = [names[0], names[1], 'bell andmore', names[3]]
  expect(deck.slides[0].title).toBe(names[1])
  expect(textsIn(deck.part('docProps/core.xml'), 'title')).toEqual([names[1]])
  expect(slideOn(deck, 'The decision tree').text.split('\n')).toEqual(expect.arrayContaining(kept))
  const [{ xml, workbook }] = slideOn(deck, 'The alternatives').charts
  expect(seriesIn(xml)[0]).toMatchObject({ across: kept, values: [0, -1, -2, -3] })

  const book = unzipSync(workbook)
  const sheet = strFromU8(book['xl/worksheets/sheet1.xml'])
  expect(sheet).not.toContain('<f>')
  expect(sheet).toMatch(/<c r="B2"[^>]*><v>0<\/v>/)
  expect(textsIn(strFromU8(book['xl/sharedStrings.xml']))).toEqual(expect.arrayContaining(kept))

  const chinese = slideOn(deck, 'The decision tree').shapes.find(({ text }) => text === names[3])
  expect(attributesIn(chinese.xml, 'rPr')[0].lang).toBe('zh-CN')
  expect(attributesIn(deck.part('ppt/theme/theme1.xml'), 'ea').map(({ typeface }) => typeface)).toEqual(
    Array(2).fill('Microsoft YaHei'),
  )
})

test('the user’s title, author, logo, order and comments reach the slides', async () => {
  const model = example('plant')
  const url = 'data:image/png;base64,iVBORw0KGgo='
  const long = 'A long comment. '.repeat(60).trim()
  model.letterhead = { author: 'Finance & Planning', logo: { url, width: 300, height: 100 } }
  model.trees[0].report = {
    title: 'Board paper 7',
    order: ['risk', 'recommendation', 'tree'],
    sections: { risk: { comment: 'We can bear this.' }, tree: { comment: long } },
  }
  const { slides, part } = await deckFrom(model, { wanted: ['recommendation', 'tree', 'risk'] })
  expect(slides[0].text).toMatch(/^Board paper 7\n.*\nFinance & Planning\n/)
  expect(slides[1]).toMatchObject({ kicker: 'Risk', text: expect.stringContaining('We can bear this.') })
  expect(slides.find(({ kicker }) => kicker === 'The decision tree · Comment').text).toContain(long)
  for (const layout of [2, 3]) {
    const [picture] = /<p:pic>.*<\/p:pic>/s.exec(part(`ppt/slideLayouts/slideLayout${layout}.xml`))
    const { cx, cy } = attributesIn(picture, 'ext').find((each) => each.cx)
    expect(cx / cy).toBeCloseTo(3)
  }
})

test('no line can break after an amount’s sign, and no cut leaves part of a figure', () => {
  const text = 'The plan makes a loss of −$168.61m in a bad year, and little in others'
  for (let width = 90; width < 400; width += 7) {
    const lines = withSignsKept({ text, size: 14 }, width).split('\u2028')
    expect(lines.join('')).toBe(text)
    const before = lines.at(-1).split('−$168.61m')[0]
    expect(cut(`${before}−$168.61m`, width, 14)).toBe(`${before}−$168.61m`)
    expect(cut(text, width, 14)).toMatch(/^\D*$|168\.61/)
  }
})

test.each(['当前 294万元', 'Now ¥359.5万', '+3 个结点', '“Drill?” · 60%'])(
  'the label %s has room for one line',
  (text) => {
    const [{ box }] = label(0, 0, { text, size: 12, bold: true })
    expect(linesOf(text, box.w, 12, true)).toEqual([text])
  },
)

test.each([
  [22.5, '$22.5k'],
  [-1234.5, '−1,234.50 EUR'],
  [0.917, '91.7%'],
  [3, '+3'],
])('a bar of %s is labelled %s by a number format', (value, shown) => {
  expect(format(formatShowing(value, shown), value)).toBe(shown)
})

test('a label that is not its bar’s own figure gets no number format', () => {
  expect([formatShowing(60.11, '¥6,011万'), formatShowing(0.75, '75% · prior 50%')]).toEqual([undefined, undefined])
})
