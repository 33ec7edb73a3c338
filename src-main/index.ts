import { app, Menu } from 'electron'
import { GivenFiles } from './given-files'
import { startLog } from './log'
import { describeApp } from './menu'
import { claimScheme } from './origin'
import { runPrintJob } from './print/job'
import { JOB_SWITCH } from './print/job-folder'
import { lockDown } from './security'
import { openWorkbench } from './workbench'

const printJob = app.commandLine.getSwitchValue(JOB_SWITCH)

claimScheme()
// The window sends its own menu, and building Electron's default first would only slow the start.
Menu.setApplicationMenu(null)

if (printJob) {
  // A profile of its own lets it run while the app is open.
  app.setPath('userData', printJob)
  app.disableHardwareAcceleration()
  app.on('window-all-closed', () => undefined)
  start(async () => app.exit(await runPrintJob(printJob)))
} else if (app.requestSingleInstanceLock()) {
  startLog()
  describeApp()
  const given = new GivenFiles()
  start(() => openWorkbench(given))
} else {
  app.quit()
}

function start(job: () => unknown): void {
  void app.whenReady().then(() => {
    lockDown()
    return job()
  })
}
