import { once } from 'node:events'
import { expect, test } from './support/fixtures'

test('an edit typed just before the window closes is kept', async ({ start }) => {
  const first = await start()
  await first.field('Ritual name').fill('Last words')
  const closed = once(first.electron.process(), 'exit')
  await first.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await closed
  await expect((await start()).field('Ritual name')).toHaveValue('Last words')
})

test('an edit that showed "Saved" survives a kill', async ({ start }) => {
  const first = await start()
  await first.field('Ritual name').fill('Unbroken')
  await first.saved()
  const killed = once(first.electron.process(), 'exit')
  first.electron.process().kill('SIGKILL')
  await killed
  await expect((await start()).field('Ritual name')).toHaveValue('Unbroken')
})

test('while the store refuses writes the GM is told, and saving resumes by itself', async ({ start }) => {
  const first = await start()
  await first.saved()
  const inStore = (code) =>
    first.electron.evaluate(({ webContents }, script) => {
      const store = webContents.getAllWebContents().find((contents) => contents.getURL().endsWith('store.html'))
      // 999 is the world in which Electron runs preload scripts.
      return store.executeJavaScriptInIsolatedWorld(999, [{ code: script }])
    }, code)

  await inStore(`
    globalThis.put = IDBObjectStore.prototype.put
    IDBObjectStore.prototype.put = () => { throw new DOMException('The disk is full.', 'QuotaExceededError') }
    0`)
  await first.fill({ 'Ritual name': 'Held', Cost: 700 })
  await expect(first.page.getByRole('alert')).toContainText('The disk is full.')
  await inStore('IDBObjectStore.prototype.put = put; 0')
  await first.saved()
  await first.electron.close()

  const second = await start()
  await expect(second.field('Ritual name')).toHaveValue('Held')
  await expect(second.field('Cost')).toHaveValue('700')
})

test('the window has no Node, and its policy stops inline code', async ({ start }) => {
  const app = await start({ onError: () => undefined })
  const found = await app.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))
    return { node: typeof require, ran: window.ran ?? false }
  })
  expect(found).toEqual({ node: 'undefined', ran: false })
})
