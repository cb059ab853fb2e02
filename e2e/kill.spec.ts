import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as after } from 'node:timers/promises'
import { randomLcg } from 'd3-random'
import { expect, test, type App } from './app'

const ROUNDS = Number(process.env.KILL_ROUNDS ?? 3)
const SEED = Number(process.env.KILL_SEED ?? 1)
const TABLE = 'region,cost\n' + Array.from({ length: 5000 }, (_, row) => `R${row % 7},${row}\n`).join('')

/** What SQLite itself makes of each file: its integrity check, and how many trees it holds. */
const inspect = (app: App, paths: string[]) =>
  app.electron.evaluate(
    (_, files) =>
      files.map((file) => {
        const db = new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file, { timeout: 5000 })
        const found = db.prepare('SELECT *, (SELECT count(*) FROM trees) AS trees FROM pragma_integrity_check').get()
        db.close()
        return { ...found }
      }),
    paths,
  )

test('killed at random moments, the app comes back with all that it showed as saved', async ({ app }) => {
  test.setTimeout(60_000 + ROUNDS * 30_000)
  const random = randomLcg(SEED)
  const sidebar = () => app.page.getByRole('navigation')
  const tree = () => sidebar().getByRole('button', { name: /^(Tree|Edit) \d+$/ })
  const named = (name: string) => sidebar().getByRole('button', { name, exact: true }).first()
  const shownAsSaved = () =>
    app.page
      .getByTestId('save-state')
      .getByText(/^Saved/)
      .waitFor()
  const saved = { edit: 0, tables: [] as string[], copies: 0 }
  let serial = 1

  async function edit() {
    const number = ++serial
    await tree().dispatchEvent('dblclick')
    await sidebar().getByRole('textbox').fill(`Edit ${number}`)
    await app.page.keyboard.press('Enter')
    await named(`Edit ${number}`).waitFor()
    await shownAsSaved()
    saved.edit = number
  }

  async function importTable() {
    const name = `table${++serial}`
    await app.menu('importData')
    await app.page
      .locator('dialog, [role=dialog]')
      .locator('input[type=file]')
      .setInputFiles(app.write(`${name}.csv`, TABLE))
    await app.page.getByRole('button', { name: 'Import', exact: true }).click()
    await named(name).waitFor()
    await shownAsSaved()
    saved.tables.push(name)
  }

  /** Goes round three names, so that most copies replace an older file. */
  async function saveAs() {
    const name = `copy${(Number((await sidebar().getByRole('heading', { level: 1 }).innerText()).slice(4)) + 1) % 3 || 0}`
    await app.answerFileDialogs(join(app.folder, `${name}.bwise`))
    await app.menu('saveAs')
    await sidebar().getByRole('heading', { name }).waitFor()
    saved.copies++
  }

  await app.menu('newProject')
  for (let round = 0; round < ROUNDS; round++) {
    await edit()
    const action = [edit, importTable, saveAs][round % 3]
    // One whole run shows how long the action takes here, so that the kill can fall anywhere in the next.
    const began = performance.now()
    await action()
    const duration = performance.now() - began
    const kill = await app.killer()
    let killed = false
    const working = (async () => {
      for (;;) await action()
    })().catch((error) => {
      if (!killed) throw error
    })
    await Promise.race([working, after(random() * duration)])
    killed = true
    await kill()
    await app.start()

    const where = `round ${round} of seed ${SEED}`
    expect(Number((await tree().innerText()).split(' ')[1]), where).toBeGreaterThanOrEqual(saved.edit)
    const listed = (await sidebar().getByRole('button').allInnerTexts()).map((text) => text.trim())
    expect(listed, where).toEqual(expect.arrayContaining(saved.tables))
    const files = readdirSync(app.folder, { recursive: true, encoding: 'utf8' })
    const projects = files.filter((file) => file.endsWith('.bwise')).map((file) => join(app.folder, file))
    expect(await inspect(app, projects), where).toEqual(projects.map(() => ({ integrity_check: 'ok', trees: 1 })))
    expect(
      files.filter((file) => /^\..*\.tmp/.test(file)),
      where,
    ).toEqual([])
  }
  console.log(`${ROUNDS} kills, with ${saved.tables.length} imports and ${saved.copies} copies finished between them`)
})
