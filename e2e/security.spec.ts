import { once } from 'node:events'
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { createServer, type AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { test as base, expect } from './app'

/** A loopback server that counts connections, whether or not a request follows. */
const test = base.extend<{ server: { host: string; connections: number } }>({
  server: async ({ app }, provide) => {
    const listener = createServer((socket) => {
      server.connections++
      socket.destroy()
    }).listen(0, '127.0.0.1')
    await once(listener, 'listening')
    const server = { host: `127.0.0.1:${(listener.address() as AddressInfo).port}`, connections: 0 }
    await provide(server)
    listener.close()
    // Chromium logs each thing that it blocks.
    app.errors.length = 0
  },
})

const DECOY = 'secret,outcome\na,good\nb,poor\n'

test('the page has no Node, no permissions, and runs no script but its own', async ({ app }) => {
  const { page } = app
  const seen = await page.evaluate(async () => {
    const script = Object.assign(document.createElement('script'), { textContent: 'window.ran = true' })
    document.head.append(script)
    return {
      globals: ['require', 'process', 'Buffer', 'ran'].filter((name) => name in window),
      bridge: Object.keys(Reflect.get(window, 'branchwise')).sort(),
      webview: 'loadURL' in document.createElement('webview'),
      compiles: await WebAssembly.compile(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)).then(
        () => true,
        () => false,
      ),
      notifications: await Notification.requestPermission(),
      camera: (await navigator.permissions.query({ name: 'camera' })).state,
    }
  })
  expect(seen).toEqual({
    globals: [],
    bridge: ['listen', 'request'],
    webview: false,
    compiles: false,
    notifications: 'denied',
    camera: 'denied',
  })
  const frame = await app.electron.browserWindow(page)
  expect(await frame.evaluate((browser) => browser.webContents.getLastWebPreferences())).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  })
  app.errors.length = 0
})

test('the protocol serves only the pages, each script under a policy with no eval', async ({ app }) => {
  const scripts = await app.page.evaluate(() => Array.from(document.scripts, ({ src }) => src))
  expect(scripts).not.toEqual([])
  const get = (url: string) =>
    app.electron.evaluate(
      ({ net }, address) =>
        net.fetch(address).then(
          ({ ok, headers }) => (ok ? headers.get('Content-Security-Policy') : 'refused'),
          () => 'refused',
        ),
      url,
    )
  for (const url of [app.page.url(), ...scripts])
    expect(await get(url)).toMatch(/^default-src 'none'; script-src 'self';/)
  const withWebAssembly = []
  for (const file of readdirSync('out/renderer/assets'))
    if ((await get(`app://branchwise/assets/${file}`))?.includes('eval')) withWebAssembly.push(file)
  expect(withWebAssembly).toEqual([expect.stringMatching(/^optimiser-/)])
  for (const path of [
    'branchwise/../main/index.js',
    'branchwise/..%2fmain%2findex.js',
    'branchwise/..%5cmain%5cindex.js',
    'other/index.html',
  ])
    expect(await get(`app://${path}`), path).toBe('refused')
})

test('nothing reaches a server, and the page cannot leave or open another', async ({ app, server }) => {
  const { page } = app
  const home = page.url()
  const file = pathToFileURL(app.write('decoy.csv', DECOY)).href
  const read = await page.evaluate(
    async ([host, decoy]) => {
      const url = `http://${host}/`
      const add = (tag: string, properties: object) =>
        document.body.appendChild(Object.assign(document.createElement(tag), properties))
      add('link', { rel: 'preconnect', href: url })
      add('img', { src: url })
      add('script', { src: url })
      add('iframe', { src: url })
      navigator.sendBeacon(url)
      window.open(url)
      const socket = new WebSocket(`ws://${host}/`)
      await new Promise((done) => socket.addEventListener('error', done))
      const peer = new RTCPeerConnection({
        iceServers: [{ urls: `turn:${host}?transport=tcp`, username: 'a', credential: 'b' }],
      })
      peer.createDataChannel('data')
      await peer.setLocalDescription()
      return Promise.all(
        [url, decoy].map((address) =>
          fetch(address).then(
            () => true,
            () => false,
          ),
        ),
      )
    },
    [server.host, file],
  )
  expect(read).toEqual([false, false])

  const frame = await app.electron.browserWindow(page)
  for (const url of [`http://${server.host}/`, `${home}?again`]) {
    const prevented = await frame.evaluate(
      ({ webContents }, address) =>
        new Promise((done) => {
          webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented))
          void webContents.executeJavaScript(`location.href = ${JSON.stringify(address)}`)
        }),
      url,
    )
    expect(prevented, url).toBe(true)
  }
  // The session refuses too, where no page's policy applies.
  expect(
    await app.electron.evaluate(({ net }, host) => net.fetch(`http://${host}/`).then(() => '', String), server.host),
  ).toContain('ERR_BLOCKED_BY_CLIENT')
  expect(
    await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((each) => each.webContents.getURL()),
    ),
  ).toEqual([home])
  expect(server.connections).toBe(0)
  await expect(fetch(`http://${server.host}/`)).rejects.toThrow()
  expect(server.connections).toBe(1)
})

test('requests need a known sender, name and payload, and a path opens nothing', async ({ app }) => {
  const path = app.write('decoy.json', '{"branchwise": 1}')
  const ask = (name: string, argument?: unknown) =>
    app.page.evaluate(([a, b]) => Reflect.get(window, 'branchwise').request(a, b), [name, argument])
  const bad: [string, unknown][] = [
    ['constructor', undefined],
    ['setTheme', 'pink'],
    ['openProject', path],
    ['openExample', '../../package'],
    ['saveBytes', { name: 'a', extension: '../a', bytes: [] }],
  ]
  for (const [name, argument] of bad) expect(await ask(name, argument), name).toHaveProperty('reasons')
  await ask('openRecent', path)
  expect(await ask('getState')).toMatchObject({ value: { file: null } })

  const preload = join(import.meta.dirname, '../out/preload/preload.cjs')
  const reply = await app.electron.evaluate(
    async ({ BrowserWindow }, webPreferences) => {
      const stranger = new BrowserWindow({ show: false, webPreferences })
      await stranger.loadURL('data:text/html,')
      return stranger.webContents.executeJavaScript('branchwise.request("getState")').finally(() => stranger.destroy())
    },
    { preload },
  )
  expect(reply).toHaveProperty('reasons')
  app.errors.length = 0
})

test('a model reads only tables in its own folder', async ({ app }) => {
  const decoy = app.write('decoy.csv', DECOY)
  mkdirSync(join(app.folder, 'mail/data'), { recursive: true })
  for (const name of ['data/past.csv', '.hidden.csv', 'key']) app.write(`mail/${name}`, DECOY)
  symlinkSync(app.folder, join(app.folder, 'mail/link'), 'junction')
  const open = async (file: string) => {
    await app.answerFileDialogs(
      app.write('mail/model.json', JSON.stringify({ branchwise: 1, datasets: { Past: { file } } })),
    )
    return app.page.evaluate(() => Reflect.get(window, 'branchwise').request('openProject'))
  }
  for (const file of [
    decoy,
    '../decoy.csv',
    '..\\decoy.csv',
    'data/../../decoy.csv',
    'link/decoy.csv',
    '.hidden.csv',
    'key',
    `\\\\?\\${decoy}`,
  ])
    expect(JSON.stringify(await open(file)), file).toContain('files.notBeside')
  await open('./data/past.csv')
  await expect(app.page.getByText('secret').first()).toBeVisible()
})
