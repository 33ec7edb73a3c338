// The least that Electron can do: the baseline for start-up and memory.
import { join } from 'node:path'
import { app, BrowserWindow, Menu } from 'electron'

Menu.setApplicationMenu(null)
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1440, height: 900 })
  return window.loadFile(join(import.meta.dirname, 'index.html'))
})
