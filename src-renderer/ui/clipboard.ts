// The system clipboard, under a type of our own that no other program will paste as text. It is reached through the
// page's own events, since Electron 41 and 45 have no call in common for such a type.
import { ask } from './bridge'

function inClipboardEvent<Result>(name: 'copy' | 'paste', use: (data: DataTransfer) => Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    function listener(event: ClipboardEvent) {
      // It is not for whatever has the focus.
      event.preventDefault()
      event.stopImmediatePropagation()
      resolve(use(event.clipboardData!))
    }
    window.addEventListener(name, listener, { once: true, capture: true })
    ask('sendClipboardEvent', name).catch(reject)
  })
}

export const writeClipboard = (type: string, text: string): Promise<void> =>
  inClipboardEvent('copy', (data) => data.setData(type, text))

/** Empty if the clipboard holds nothing of this type. */
export const readClipboard = (type: string): Promise<string> => inClipboardEvent('paste', (data) => data.getData(type))
