import { BrowserWindow, nativeTheme } from 'electron'
import { builtFile, PAGES } from './origin'
import { SANDBOXED } from './security'

export function openWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Leywright',
    width: 1440,
    height: 900,
    minWidth: 1100,
    minHeight: 640,
    // The page's own background, so that nothing flashes before it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#0d1322' : '#f4ecdb',
    webPreferences: { ...SANDBOXED, preload: builtFile('preload', 'window.cjs') },
  })
  // Every edit is already with the main process, so a fresh page has lost nothing but its undo steps.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit' && reason !== 'launch-failed' && !window.isDestroyed()) window.reload()
  })
  void window.loadURL(`${PAGES}/index.html`)
  return window
}
