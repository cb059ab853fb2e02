import { xlsx } from '../src/shared/workbook/books.fixtures'
import { shop } from '../src/shared/workbook/guide/guide.fixtures'
import { expect, test } from './app'
import { treeOn } from './tree-page'

test('a dropped workbook values a tree, and shows its sheet on a path', async ({ app }) => {
  const { page } = app
  const tree = treeOn(page)
  const button = (name: string) => page.getByRole('button', { name })
  const cell = (address: string) => page.locator(`[data-cell=${address}]`)
  await button('Import a table').waitFor()
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'shop.xlsx'))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    [...shop()],
  )
  await button('A model that values a tree').click()

  await expect(page.getByRole('grid')).toBeFocused()
  await cell('B2').click()
  await page.keyboard.press('ArrowDown')
  await expect(page.getByTestId('cell-content')).toHaveText('=B1*(Inputs!B2-Inputs!B3)-B2')
  await page.keyboard.press('Enter')
  await expect(tree.answer).toContainText('Profit comes to 200, as in Excel. “Price” and “Unit cost” move it most')
  await expect(page.getByRole('tab', { name: 'What matters' })).toBeFocused()

  await page.getByRole('row', { name: 'Price' }).getByRole('button', { name: 'It is uncertain' }).click()
  await page.getByLabel('Value 3').fill('14')
  await button('Add to the tree').click()
  await page.getByRole('navigation').getByRole('button', { name: 'shop' }).click()
  await page.getByRole('row', { name: 'Small · Large' }).getByRole('button', { name: 'I decide it' }).click()
  await button('Add to the tree').click()
  // The price is 10.5 on average, and is not known when the shop is chosen: 300 × 4.5 − 1,000 beats 100 × 4.5 − 200.
  await expect(tree.answer).toContainText(/Large.*350/)

  await tree.select('High', 1)
  await button('See the sheet on this path').click()
  await expect(cell('B3')).toHaveText('1400')
  await expect(cell('B3')).toHaveAttribute('data-mark', 'changed')
  await tree.select('High', 0)
  await expect(cell('B3')).toHaveText('600')
  await expect(cell('B1')).not.toHaveAttribute('data-mark')

  await page.getByRole('navigation').getByRole('button', { name: 'shop' }).last().click()
  await page.getByRole('row', { name: 'Unit cost' }).getByRole('button', { name: 'Estimate' }).click()
  await page.getByLabel('one chance in ten that it is below').fill('5')
  await page.getByLabel('one chance in ten that it is above').fill('8')
  await page.keyboard.press('Enter')

  await page.getByRole('navigation').getByRole('button', { name: 'Variables' }).click()
  await expect(button('5 / 6 / 8')).toBeVisible()
  await expect(button('Input: Inputs!B2 in shop')).toBeVisible()

  await app.menu('measures')
  await page.getByLabel('Add a measure').fill('Rent')
  await page.keyboard.press('Enter')
  await button('Done').click()
  await page.getByRole('navigation').getByRole('button', { name: 'shop' }).last().click()
  await page.getByRole('tab').first().click()
  await cell('B2').click()
  await button('Use as a measure').click()
  await page.getByRole('menuitem', { name: 'Rent' }).click()
  await page.getByRole('navigation').getByRole('button', { name: 'Tree 1' }).click()
  await expect(page.getByTestId('plan-measures')).toContainText('Rent: 1,000')
})

test('a large workbook is left to the worker, which can be stopped and run again', async ({ app }) => {
  // Each result takes a while, and is 200,000 × price.
  const notes = Object.fromEntries(Array.from({ length: 1000 }, (_, row) => [`D${row + 1}`, row]))
  app.write('slow.xlsx', xlsx({ S: { ...notes, B1: 1, B2: '=SUMPRODUCT(SEQUENCE(200000,1,B1,0)*1)' } }))
  const branches = Array.from({ length: 60 }, (_, nth) => ({ name: `At ${nth}`, variables: { price: nth } }))
  const model = {
    branchwise: 1,
    workbooks: { slow: { file: 'slow.xlsx', inputs: { price: 'S!B1' }, outputs: { worth: 'S!B2' } } },
    trees: [{ name: 'Slow', payoff: 'worth', root: { type: 'decision', branches } }],
  }
  const page = await app.open(app.write('slow.json', JSON.stringify(model)))
  const { answer } = treeOn(page)
  await page.locator('.job-status:has(progress[value])').getByRole('button', { name: 'Cancel' }).click()
  await expect(answer).not.toContainText('Choose')
  await page.getByRole('button', { name: 'Run again' }).click()
  await expect(answer).toContainText(/At 59.*11,800,000/, { timeout: 30_000 })
})
