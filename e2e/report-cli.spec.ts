import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, test } from '@playwright/test'
import { strFromU8, unzipSync } from 'fflate'

const BIN = resolve(import.meta.dirname, '../bin/branchwise.js')
const example = (name: string, language = 'en') => resolve(import.meta.dirname, `../examples/${language}/${name}.json`)

const { FORCE_COLOR: _color, DISPLAY: _display, WAYLAND_DISPLAY: _wayland, ...withoutDisplay } = process.env

let cwd: string
test.beforeEach(() => {
  test.slow()
  cwd = mkdtempSync(join(tmpdir(), 'branchwise-'))
  for (const folder of ['temporary', 'settings']) mkdirSync(join(cwd, folder))
})
test.afterEach(() => {
  const leftBehind = [...readdirSync(join(cwd, 'temporary')), ...readdirSync(join(cwd, 'settings'))]
  rmSync(cwd, { recursive: true })
  expect(leftBehind).toEqual([])
})

function report(...args: string[]) {
  const folders = { TMPDIR: join(cwd, 'temporary'), XDG_CONFIG_HOME: join(cwd, 'settings') }
  const env = { ...withoutDisplay, ...folders, LC_ALL: 'C.UTF-8' }
  return spawnSync(process.execPath, [BIN, 'report', ...args], { cwd, env, encoding: 'utf8' })
}

function written(model: string, file: string, ...options: string[]) {
  const { status, stdout, stderr } = report(model, file, '--json', ...options)
  expect(status, stderr).toBe(0)
  const answer = JSON.parse(stdout)
  expect(answer.file).toBe(file)
  expect(stderr.split('\n').filter(Boolean)).toHaveLength(answer.warnings.length)
  return readFileSync(join(cwd, file))
}

function pdfText(model: string, ...options: string[]) {
  const input = written(model, 'out.pdf', ...options)
  return spawnSync('pdftotext', ['-', '-'], { input, encoding: 'utf8' }).stdout
}

// The oil wildcatter is worth 22.5, and 10 more where the test is free.
test('a PDF has the figures under --set', () => {
  const text = pdfText(example('oil'), '--set', 'testCost=0')
  expect(text).toContain('32.5')
  expect(text).toMatch(/recommend/i)
})

test('a PDF is in the language asked for', () => {
  const text = pdfText(example('plant', 'zh-CN'), '--lang', 'zh-CN')
  expect(text).toContain('359.5')
  expect(text).toContain('建议')
  expect(text).not.toMatch(/recommend/i)
})

test('a model without a tree gives its classifier’s report', () => {
  expect(pdfText(example('patients'))).toContain('Diagnosis')
})

test('a tree saves as SVG, as PNG and as a workbook', () => {
  expect(written(example('oil'), 'tree.svg').toString()).toMatch(/<svg[^]*22\.5[^]*<\/svg>/)
  expect(written(example('oil'), '树.PNG').toString('latin1', 1, 4)).toBe('PNG')
  const parts = Object.values(unzipSync(written(example('oil'), 'tree.xlsx')))
  const sheets = parts.map((part) => strFromU8(part)).join('')
  for (const text of ['<f>', 'name="Analyses"', 'The value of information']) expect(sheets).toContain(text)
})

test('bad input is refused, and no file is written or replaced', () => {
  const model = readFileSync(example('oil'), 'utf8')
  writeFileSync(join(cwd, 'model.svg'), model)
  writeFileSync(join(cwd, 'old.xlsx'), 'old')
  const failures: [string[], number, RegExp][] = [
    [[example('oil'), 'a.docx'], 2, /\.pdf, \.pptx, \.xlsx, \.svg or \.png/],
    [[example('patients'), 'a.svg', '--classifier', 'x'], 2, /PDF/],
    [[example('patients'), 'a.pdf', '--classifier', 'x', '--tree', 'y'], 2, /--classifier/],
    [[example('patients'), 'a.pdf', '--classifier', 'nobody'], 1, /nobody/],
    [[example('patients'), 'a.png'], 1, /no decision tree/],
    [[example('oil'), 'a.pdf', '--set', 'testCost=1/0'], 1, /Test cost/],
    [[example('oil'), 'old.xlsx'], 1, /--force/],
    [['model.svg', 'model.svg', '--force'], 1, /model itself/],
  ]
  for (const [args, status, words] of failures)
    expect(report(...args), args.join(' ')).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(words) })
  expect(readdirSync(cwd).toSorted()).toEqual(['model.svg', 'old.xlsx', 'settings', 'temporary'])
  expect(readFileSync(join(cwd, 'model.svg'), 'utf8')).toBe(model)
  expect(readFileSync(join(cwd, 'old.xlsx'), 'utf8')).toBe('old')
  expect(written('model.svg', 'old.xlsx', '--force').toString('latin1', 0, 2)).toBe('PK')
})
