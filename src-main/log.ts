// The log file: starts, crashes and errors, for a GM to attach to a report. It never leaves the machine by itself.
import { join } from 'node:path'
import { app, type WebContents } from 'electron'
import log from 'electron-log/node'

export { log }

export const logFile = (): string => join(app.getPath('userData'), 'logs', 'leywright.log')

log.transports.console.level = false
log.transports.file.resolvePathFn = logFile

export function startLog(): void {
  log.info(`Leywright ${app.getVersion()}, Electron ${process.versions.electron}, ${process.platform} ${process.arch}`)
  process.on('uncaughtExceptionMonitor', (error) => log.error(error))
  app.on('child-process-gone', (_event, { type, reason }) => log.error(`A ${type} process stopped: ${reason}.`))
  app.on('web-contents-created', (_event, contents) => logErrorsOf(contents))
}

function logErrorsOf(contents: WebContents): void {
  contents.on('render-process-gone', (_event, { reason }) => log.error(`A page stopped: ${reason}.`))
  contents.on('console-message', ({ level, message }) => level === 'error' && log.error(message))
}
