import { readFileSync } from 'node:fs'
import type { Locator, Page } from '@playwright/test'
import { expect, test } from './app'
import { treeOn } from './tree-page'

test.use({ language: 'zh-CN' })

const CANDIDATE_KEYS = ['ArrowDown', 'ArrowUp', 'Tab', 'Escape', 'Enter']

async function inputMethodOn(page: Page) {
  const session = await page.context().newCDPSession(page)
  /** A key that the input method took. Windows calls it "Process"; macOS gives its own name. */
  const take = (code: string, key = code) =>
    session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code, windowsVirtualKeyCode: 229 })
  const spell = (text: string) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length })
  return {
    take,
    /** Spells a word over the field's text, works the list of candidates, and picks `word`. The field must stay open. */
    write: async (field: Locator, word: string) => {
      await expect(field).toBeFocused()
      await field.evaluate((input: HTMLInputElement) => input.select())
      await take('KeyD', 'Process')
      await spell('d')
      await spell("da'chang")
      for (const key of CANDIDATE_KEYS) await take(key)
      await expect(field).toHaveValue("da'chang")
      await session.send('Input.insertText', { text: word })
      // Some input methods end the composition first, and report the key that ended it afterwards.
      for (const key of CANDIDATE_KEYS) await take(key)
      await expect(field).toBeFocused()
      await expect(field).toHaveValue(word)
    },
  }
}

const openLeadExample = (page: Page) => page.getByRole('button', { name: '投资、试点还是放弃' }).click()
const openPage = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('button', { name, exact: true }).click()

test('an input method keeps its keys in every kind of field', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })
  await openLeadExample(page)
  const { write } = await inputMethodOn(page)

  await tree.nodes.nth(1).locator('.glyph').click()
  await tree.press('F2')
  await write(page.locator('.label-editor input'), '大厂')
  await tree.press('Enter')
  await expect(tree.node('大厂')).toBeVisible()
  await field('分枝名称').focus()
  await write(field('分枝名称'), '建大厂')
  await expect(tree.node('建大厂')).toBeVisible()

  await openPage(page, '变量')
  await field('新变量的名称').focus()
  await write(field('新变量的名称'), '单价')
  await tree.press('Enter')
  await page.keyboard.type('12\n')
  await expect(field('单价的名称')).toBeVisible()

  await app.menu('palette')
  await write(page.getByRole('dialog').locator('input'), '新项目')
  await tree.press('Enter')
  await tree.select('建大厂')
  const payoff = tree.inspector.getByLabel('损益值', { exact: true })
  await payoff.focus()
  await write(payoff, '单价')

  await page.getByRole('navigation').getByRole('button', { name: '新项目', exact: true }).dblclick()
  await write(page.getByRole('navigation').getByRole('textbox'), '新厂')
  await tree.press('Enter')
  await openPage(page, '新厂')

  await app.menu('newPayoffTree')
  const cell = page.getByRole('dialog').locator('.input-grid input').first()
  await cell.focus()
  await write(cell, '畅销')
  await page.getByRole('dialog').getByRole('button', { name: '关闭' }).click()

  await openPage(page, '历史项目')
  const industry = page.locator('[role=gridcell][aria-colindex="3"]').first()
  await industry.click()
  await write(page.locator('.sheet-cursor'), '航运')
  await tree.press('Enter')
  await expect(industry).toHaveText('航运')
})

test('letters are still shortcuts on the drawing while an input method is on', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  await page.getByRole('button', { name: '建厂规模' }).click()
  const { take } = await inputMethodOn(page)
  await tree.nodes.nth(1).locator('.glyph').click()
  const count = await tree.nodes.count()
  await take('KeyF', 'Process')
  await expect(tree.nodes).toHaveCount(count - 2)
})

test('the language follows the system, and switches in an open window', async ({ app }) => {
  const { page } = app
  const menus = () => app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label))
  async function followSystem(locale: string) {
    await app.electron.evaluate(({ app: electron }, first) => {
      electron.getPreferredSystemLanguages = () => [first]
    }, locale)
    await app.menu('language-system')
  }
  await openLeadExample(page)
  const [answer, main] = [page.getByTestId('answer'), page.getByRole('main')]
  await expect(answer).toContainText('期望值为')

  await followSystem('fr-FR')
  await expect(answer).toContainText('expected value')
  await expect(treeOn(page).nodes.first()).toHaveAccessibleName(/Value/)
  await expect.poll(menus).toContain('File')

  // The worker writes this table's headings.
  await openPage(page, '项目结果')
  await page.getByRole('tab', { name: 'Many cases' }).click()
  await expect(main.getByRole('columnheader', { name: /Predict/ })).toBeVisible()
  await followSystem('zh-Hans-CN')
  await expect(main.getByRole('columnheader', { name: '预测' })).toBeVisible()
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN')
  await expect.poll(menus).toContain('文件')
  await openPage(page, '新项目')
  await expect(treeOn(page).nodes.first()).toHaveAccessibleName(/价值/)

  await app.menu('language-en')
  await expect(answer).toContainText('expected value')
})

/** Keys, formats, and the names of methods and functions, which Chinese writes in Latin letters too. */
const KEPT =
  /^(Branchwise|Ctrl|Shift|Alt|Tab|Enter|Esc|Delete|Space|Excel|CSV|PDF|PNG|SVG|ROC|AUC|PERT|triangular|estimate|McNemar|Cramér)$/

test.describe('no view shows English or a raw key', () => {
  for (const file of ['projects.json', 'capital.json'])
    test(file, async ({ app }) => {
      test.slow()
      const { page } = app
      const example = readFileSync(`examples/zh-CN/${file}`, 'utf8')
      const { trees, portfolios = [], classifiers = {}, datasets = {} } = JSON.parse(example)
      const found = new Set<string>()

      async function read(view: string) {
        await expect(page.locator('[data-testid=answer], .empty').first()).toBeVisible({ timeout: 60_000 })
        await expect(page.getByRole('progressbar')).toHaveCount(0, { timeout: 30_000 })
        const text = await page.evaluate(() => {
          // The chart library labels its own shapes, which have no role, in English.
          const hidden = ['aria-label', 'title', 'placeholder'].flatMap((name) =>
            [...document.querySelectorAll(`[${name}]:not(svg :not([role]))`)].map((element) =>
              element.getAttribute(name),
            ),
          )
          return [document.body.innerText, ...hidden].join('\n')
        })
        for (const [word] of text.matchAll(/\p{Script=Latin}{3,}|[{}]{2}/gu))
          if (!KEPT.test(word)) found.add(`${view}: ${word}`)
      }

      await app.open(app.write('示例.json', example))
      for (const name of [
        trees[0].name,
        ...portfolios.map((each) => each.name),
        ...Object.keys(classifiers),
        ...Object.keys(datasets),
        '变量',
      ]) {
        await openPage(page, name)
        await read(name)
        for (const tab of await page.getByRole('tab').all()) {
          await tab.click()
          const view = await tab.innerText()
          await read(view)
          const kinds = page.getByRole('radiogroup', { name: /敏感性分析的种类|证据/ }).getByRole('radio')
          for (const kind of await kinds.all()) {
            await kind.click()
            await read(`${view}, ${await kind.innerText()}`)
          }
        }
      }
      expect([...found]).toEqual([])
    })
})
