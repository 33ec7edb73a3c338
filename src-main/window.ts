import { BrowserWindow, nativeTheme } from 'electron'
import type { Restart } from '#contract'
import icon from '#resources/window-icon.png?asset'
import { builtFile, PAGES } from './origin'
import { SANDBOXED } from './security'
import { keepBounds, lastBounds } from './window-bounds'

const REPEATED = { crashes: 3, withinMilliseconds: 60_000 }

export function openWindow(): BrowserWindow {
  const { isMaximized, ...bounds } = lastBounds()
  const window = new BrowserWindow({
    title: 'Leywright',
    icon,
    ...bounds,
    minWidth: 960,
    minHeight: 560,
    // The page's own background, so that nothing flashes before it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0d1322' : '#f4ecdb',
    webPreferences: { ...SANDBOXED, preload: builtFile('preload', 'window.cjs') },
  })
  if (isMaximized) window.maximize()
  keepBounds(window)
  void window.loadURL(`${PAGES}/index.html`)
  return window
}

/**
 * Every edit is already with the main process, so a fresh page has lost nothing but its undo steps.
 * Gives the function by which that page learns, once, why it was started.
 */
export function restartAfterCrashes(window: BrowserWindow): () => Restart | undefined {
  let crashes: number[] = []
  let restart: Restart | undefined

  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || reason === 'launch-failed' || window.isDestroyed()) return
    const now = performance.now()
    crashes = [...crashes.filter((at) => now - at < REPEATED.withinMilliseconds), now]
    restart = crashes.length < REPEATED.crashes ? 'crashed' : 'keeps-crashing'
    // Chromium is still tearing the page down, and a reload from inside this event takes the whole app with it.
    setImmediate(() => window.isDestroyed() || window.reload())
  })

  return () => {
    const reason = restart
    restart = undefined
    return reason
  }
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
