import { wrap, type Endpoint, type Remote } from 'comlink'
import { MessageChannelMain, WebContentsView, type MessagePortMain } from 'electron'
import { builtFile, STORE_PAGE } from '../origin'
import { SANDBOXED } from '../security'
import type { Database } from './database'

interface Connection {
  view: WebContentsView
  database: Promise<{ remote: Remote<Database> }>
  /** The calls that are waiting for an answer, to be failed if the view dies. */
  waiting: Set<(reason: Error) => void>
}

/** The hidden view that holds the database. If it dies, calls under way fail and the next call starts another. */
export class StoreView {
  private connection: Connection | undefined

  call<Result>(work: (database: Remote<Database>) => Promise<Result>): Promise<Result> {
    const { database, waiting } = (this.connection ??= this.connect())
    return new Promise((resolve, reject) => {
      waiting.add(reject)
      database
        .then(({ remote }) => work(remote))
        .then(resolve, reject)
        .finally(() => waiting.delete(reject))
    })
  }

  private connect(): Connection {
    const preload = builtFile('preload', 'store.cjs')
    const view = new WebContentsView({ webPreferences: { ...SANDBOXED, preload, backgroundThrottling: false } })
    const { webContents } = view
    const waiting: Connection['waiting'] = new Set()

    webContents.once('render-process-gone', () => {
      this.connection = undefined
      for (const fail of waiting) fail(new Error('The save store stopped.'))
      webContents.close()
    })

    const database = webContents.loadURL(STORE_PAGE).then(() => {
      const { port1, port2 } = new MessageChannelMain()
      webContents.postMessage('connect', null, [port2])
      return { remote: wrap<Database>(endpointOf(port1)) }
    })
    return { view, database, waiting }
  }
}

/** Comlink expects a DOM port, and the main process has an event emitter. */
function endpointOf(port: MessagePortMain): Endpoint {
  return {
    postMessage: (message) => port.postMessage(message),
    addEventListener: (_type, listener) => port.on('message', listener as () => void),
    removeEventListener: (_type, listener) => port.off('message', listener as () => void),
    start: () => port.start(),
  }
}
