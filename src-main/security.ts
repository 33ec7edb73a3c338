// Campaign files come from strangers, so no page may navigate, open a window, hold a permission or reach a network.
import { app, session, type WebPreferences } from 'electron'
import { ORIGIN } from '#contract'
import { PAGES } from './origin'

export const SANDBOXED: WebPreferences = { sandbox: true, contextIsolation: true, spellcheck: false }

export function lockDown(): void {
  const { defaultSession } = session
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  defaultSession.setPermissionCheckHandler(() => false)
  // Chromium would otherwise fetch a dictionary.
  defaultSession.setSpellCheckerLanguages([])

  if (PAGES === ORIGIN) {
    const urls = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*']
    defaultSession.webRequest.onBeforeRequest({ urls }, (_request, answer) => answer({ cancel: true }))
  }

  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-navigate', (event) => event.url !== contents.getURL() && event.preventDefault())
  })
}
