import { expect, test } from './app'

// Raiffa's oil well. Drilling blind is worth 20; after a test, 11.5 (Open) + 21 (Closed) - 10 = 22.5.
test('draws the oil well from blank', async ({ app }) => {
  const page = await app.open(app.write('model.json', JSON.stringify({ branchwise: 1, trees: [] })))
  const { keyboard, mouse } = page
  const shape = (name: string) => page.getByRole('option', { name: new RegExp(`^${name},`) })
  const cell = (name: string) => page.getByLabel(name, { exact: true })
  const answer = page.getByTestId('answer')
  async function paste(text: string) {
    await page.evaluate((data) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', data)
      document.activeElement?.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    }, text)
  }
  async function add(key: string, name: string, branches?: string) {
    await page.locator('[data-keys=diagram]').press(key)
    await keyboard.type(name)
    await keyboard.press('Tab')
    if (branches) await paste(branches)
  }
  async function middleOf(name: string) {
    const { x, y, width, height } = (await shape(name).locator('.outline').boundingBox())!
    return [x + width / 2, y + height / 2] as const
  }
  async function drag(name: string, [x, y]: readonly [number, number]) {
    await mouse.move(...(await middleOf(name)))
    await mouse.down()
    await mouse.move(x, y, { steps: 3 })
    await mouse.up()
  }

  await page.getByRole('button', { name: 'Add to project…' }).click()
  await page.getByRole('menuitem', { name: 'New diagram' }).click()
  await add('d', 'Test')
  await cell('Payoff: Yes').fill('-10')
  await add('s', 'Oil', 'Dry\t0.5\nWet\t0.3\nSoaking\t#')
  await add('s', 'Reading', 'None\nOpen\nClosed')
  await page.getByText('Only after', { exact: true }).click()
  await page.getByRole('group', { name: 'Test' }).getByLabel('Yes').check()
  await drag('Oil', await middleOf('Reading'))
  await cell('None: Dry').focus()
  await paste('Soaking\t0.1\t0.4\t#\nDry\t0.6\t0.3\t#\nWet\t0.3\t0.4\t0.4')
  await expect(shape('Reading')).toHaveAccessibleName(/has a problem/)
  await expect(cell('Closed: Wet')).toHaveAttribute('aria-invalid', 'true')
  await expect(cell('Closed: Dry')).toHaveAttribute('aria-invalid', 'false')
  await expect(page.getByTestId('save-state')).toHaveAttribute('data-state', 'saved')
  await cell('Closed: Wet').fill('0.3')
  await cell('State: 2').focus()
  await page.getByRole('button', { name: 'Remove', exact: true }).click()
  await expect(cell('Open: Dry')).toHaveCount(0)
  await expect(cell('Closed: Dry')).toHaveValue('#')
  await keyboard.press('Control+z')

  await add('d', 'Drill')
  await shape('Reading').click()
  await keyboard.press('a')
  await page.getByRole('menuitem', { name: /Drill/ }).click()
  await add('v', 'Revenue')
  await drag('Oil', await middleOf('Revenue'))
  await cell('Payoff: Dry').focus()
  await paste('(70)\n50\n4 * 50')
  await page.getByRole('region', { name: 'Depends on' }).getByLabel('Drill').check()
  for (const oil of ['Dry', 'Wet', 'Soaking']) await cell(`Payoff: ${oil}, No`).fill('0')
  await expect(answer).toContainText('22.5')
  await expect(answer).toContainText('Choose “Test: Yes”, for')
  await expect(app.page.getByTestId('answer-points')).toContainText('If Reading turns out “None”, choose “Drill: No”.')
  await cell('Payoff: Soaking, Yes').fill('1000')
  await expect(answer).toContainText('180')
  await keyboard.press('Control+z')
  await expect(answer).toContainText('22.5')

  await shape('Drill').click()
  await expect(page.getByRole('table', { name: 'Best choice' }).getByRole('row', { name: /None/ })).toContainText(
    /No\s*41/,
  )
  await shape('Reading').click()
  await expect(page.getByRole('table', { name: 'Under the best plan' })).toContainText('24')
  const [x, y] = await middleOf('Revenue')
  await drag('Revenue', [x, y + 70])
  await expect(shape('Revenue')).toHaveAttribute('aria-selected', 'true')
  await app.menu('diagram-tidy')

  await page.getByRole('radio', { name: 'As a tree' }).click()
  await expect(page.getByRole('treeitem', { name: /Closed/ }).first()).toBeVisible()
  await page.getByRole('button', { name: 'Copy into a tree' }).click()
  await expect(page.getByRole('tab', { name: 'Tree' })).toBeVisible()
  await expect(answer).toContainText('22.5')
})

test('a large diagram dims its answer until typing pauses, and loses no key', async ({ app }) => {
  // Fourteen choices, each of 1 or nothing, make a tree of 32,767 nodes.
  const diagram = Array.from({ length: 14 }, (_, nth) => ({
    type: 'decision',
    name: `D${nth}`,
    branches: [{ name: 'Yes', payoff: 1 }, { name: 'No' }],
  }))
  const page = await app.open(
    app.write('model.json', JSON.stringify({ branchwise: 1, trees: [{ name: 'Many', diagram }] })),
  )
  const answer = page.getByTestId('answer')
  await expect(answer).toContainText('value of 14.')
  await page.getByRole('option', { name: /^D0,/ }).click()
  const payoff = page.getByLabel('Payoff: Yes', { exact: true })
  await payoff.press('End')
  const opacities = await answer.evaluateHandle((element) => {
    const seen: string[] = []
    addEventListener('input', () => seen.push(getComputedStyle(element).opacity))
    return seen
  })
  await page.keyboard.type('2934')
  await page.keyboard.press('Backspace')
  await expect(payoff).toHaveValue('1293')
  await expect(answer).toContainText('value of 1,306.')
  await expect(answer).toHaveCSS('opacity', '1')
  expect(await opacities.jsonValue()).toContain('0.45')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(answer).toContainText('value of 14.')
})
