import type { Page } from '@playwright/test'

/** The tree editor, as a user finds things in it. */
export function treeOn(page: Page) {
  return {
    answer: page.getByTestId('answer'),
    inspector: page.getByRole('complementary'),
    nodes: page.getByRole('treeitem'),
    /** By the start of its spoken label, which begins with its branch's name. */
    node: (start: string) => page.locator(`[role=treeitem][aria-label^="${start}"]`),
    async select(start: string, nth = 0) {
      await this.node(start).nth(nth).locator('.glyph').click()
    },
    /** Types into one label after another, with Tab between them and Enter after the last. */
    async fill(...texts: string[]) {
      for (const [index, text] of texts.entries()) {
        await page.locator('.label-editor input:focus').waitFor()
        await page.keyboard.type(text)
        await page.keyboard.press(index < texts.length - 1 ? 'Tab' : 'Enter')
      }
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key)
    },
  }
}

/** A model with ten branches at every node, each named by the digits of its path. */
export function bushyModel(depth: number) {
  const nodeAt = (path: string) => ({
    type: path.length % 2 ? 'chance' : 'decision',
    branches: Array.from({ length: 10 }, (_, digit) => ({
      name: path + digit,
      payoff: (digit * 37 + path.length * 11) % 100,
      ...(path.length % 2 ? { p: 0.1 } : {}),
      ...(path.length + 1 < depth ? { node: nodeAt(path + digit) } : {}),
    })),
  })
  return { branchwise: 1, trees: [{ name: 'Large', root: nodeAt('') }] }
}
