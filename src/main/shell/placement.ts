import { screen, type BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import { fitWithin, SMALLEST } from './fit'
import { changeSettings, settings } from './settings'

/** Of the window that was last moved or resized. It is written when a window closes, not all through a drag. */
let latest = settings.placement

/** Where the next window opens: as the last was left, on a screen that is still there. */
export function nextPlacement(): BrowserWindowConstructorOptions {
  const { workArea } = latest ? screen.getDisplayMatching(latest.bounds) : screen.getPrimaryDisplay()
  return {
    ...fitWithin(workArea, latest?.bounds),
    minWidth: Math.min(SMALLEST.width, workArea.width),
    minHeight: Math.min(SMALLEST.height, workArea.height),
  }
}

/** Shows a window once it is drawn, maximised if the last was, and remembers where the user puts it. */
export function showAndFollow(browser: BrowserWindow): void {
  const wasMaximized = latest?.maximized
  function note(): void {
    if (browser.isDestroyed() || !browser.isVisible() || browser.isMinimized() || browser.isFullScreen()) return
    latest = { bounds: browser.getNormalBounds(), maximized: browser.isMaximized() }
  }
  browser.once('ready-to-show', () => {
    if (wasMaximized) browser.maximize()
    browser.show()
  })
  browser.on('move', note).on('resize', note).on('maximize', note).on('unmaximize', note)
  browser.on('closed', () => changeSettings({ placement: latest }))
}
