import { readFileSync } from 'node:fs'
import { expect, test } from './app'
import { treeOn } from './tree-page'

const FIXTURES = 'src/main/store/fixtures'
const { trees, classifiers, datasets } = JSON.parse(readFileSync(`${FIXTURES}/format-1.json`, 'utf8'))

// The figures are worked by hand in store/format.test.ts.
for (const format of [1, 2]) {
  test(`a project of format ${format} opens whole`, async ({ app }) => {
    const page = await app.open(app.write('old.bwise', readFileSync(`${FIXTURES}/format-${format}.bwise`)))
    const tree = treeOn(page)
    const names = [...trees.map(({ name }) => name), ...Object.keys(classifiers), ...Object.keys(datasets)]
    await expect(page.getByRole('navigation').getByRole('listitem')).toHaveText(names)
    await expect(tree.answer).toContainText(/Lease.*\$36/)
    // Linked to a typed-in classifier, and to one that learns from the project's rows.
    await expect(tree.node('Acquire')).toHaveAccessibleName(/Value \$?20/)
    await expect(tree.node('Partner')).toHaveAccessibleName(/Value \$?30/)
    if (format === 1) return

    await app.menu('versions')
    const dialog = page.getByRole('dialog')
    const versions = dialog.getByRole('list', { name: 'Versions' }).getByRole('button')
    await expect(versions).toContainText([/Before restoring/, /For the board 董事会/])
    await versions.last().click()
    await dialog.getByRole('button', { name: 'Restore', exact: true }).click()
    await expect(tree.answer).toContainText(/Lease.*\$40/)
    await expect(tree.node('Partner')).toHaveAccessibleName(/Value \$?30/)
  })
}
