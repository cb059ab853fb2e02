import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import { app, protocol, session } from 'electron'

const PAGES = join(import.meta.dirname, '../renderer')
const devServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

export const ORIGIN = devServer ? new URL(devServer).origin : 'app://branchwise'

// Inline styles are for the chart and control libraries, which write their own.
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

/** The solver of portfolios is WebAssembly, which only its own thread may run. That allows no `eval`. */
const OPTIMISER = /^\/assets\/optimiser-[\w-]+\.js$/
const OPTIMISER_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'"

const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
])

async function serve({ url }: Request): Promise<Response> {
  if (!url.startsWith(`${ORIGIN}/`)) return new Response(null, { status: 404 })
  const { pathname } = new URL(url)
  const path = join(PAGES, pathname)
  const type = TYPES.get(extname(path))
  const body = type && path.startsWith(PAGES + sep) && (await readFile(path).catch(() => null))
  if (!body) return new Response(null, { status: 404 })
  // A worker takes its policy from its own script, so every file carries it.
  const policy = OPTIMISER.test(pathname) ? OPTIMISER_POLICY : POLICY
  return new Response(body, {
    headers: { 'Content-Type': type, 'Content-Security-Policy': policy, 'X-Content-Type-Options': 'nosniff' },
  })
}

const OWN_URLS = [`${ORIGIN}/`, `${ORIGIN.replace(/^http/, 'ws')}/`, 'blob:', 'data:', 'devtools:']
const CLIPBOARD = new Set(['clipboard-read', 'clipboard-sanitized-write'])

/** Confines every page to the app's own files: no network, navigation or new windows. Call before the app is ready. */
export function confinePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true } },
  ])

  // Preconnection and WebRTC pass by both the policy and the request filter, but need an address or UDP.
  if (!devServer) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')

  app.on('web-contents-created', (_, contents) => {
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const reloadsAfterSourceEdit = devServer && event.url === contents.getURL()
      if (!reloadsAfterSourceEdit) event.preventDefault()
    })
  })

  app.once('ready', () => {
    const { defaultSession } = session
    protocol.handle('app', serve)
    // With no language listed, no dictionary is downloaded.
    defaultSession.setSpellCheckerLanguages([])
    defaultSession.setSpellCheckerEnabled(false)
    defaultSession.setPermissionCheckHandler((_, permission) => CLIPBOARD.has(permission))
    defaultSession.setPermissionRequestHandler((_, permission, grant) => grant(CLIPBOARD.has(permission)))
    defaultSession.on('will-download', (event) => event.preventDefault())
    defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
      answer({ cancel: !OWN_URLS.some((start) => url.startsWith(start)) }),
    )
  })
}
