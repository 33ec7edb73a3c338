import { circleOf, clickOn, near, selectedNames } from './support/canvas'
import { expect, test } from './support/fixtures'
import { expectGain } from './support/sample'

test('a wheel and a pinch zoom about the pointer, two fingers pan, and on macOS a Ctrl-click is no click', async ({
  app,
}) => {
  const { page, electron } = app
  const devTools = await page.context().newCDPSession(page)
  await expectGain(app, 0)

  /** Unlike Playwright's wheel, this can be less than a notch, as a trackpad's is. */
  const scroll = ({ x, y }, more) =>
    electron.evaluate(
      ({ webContents }, [url, event]) => {
        const contents = webContents.getAllWebContents().find((each) => each.getURL() === url)
        const [x, y] = [event.x, event.y].map((at) => Math.round(at * contents.zoomFactor))
        contents.sendInputEvent({ type: 'mouseWheel', ...event, x, y })
      },
      [page.url(), { x, y, ...more }],
    )

  async function expectView(move, zoom, by = { x: 0, y: 0 }) {
    const { scale, altar } = await circleOf(app)
    await move(altar)
    await expect
      .poll(() => circleOf(app))
      .toMatchObject({
        scale: expect.closeTo(scale * zoom, 1.5),
        altar: near({ x: altar.x + by.x, y: altar.y + by.y }),
      })
  }

  const notch = { deltaY: 120, wheelTicksY: 1 }
  await expectView((at) => scroll(at, notch), 1.2)
  await expectView((at) => scroll(at, { ...notch, modifiers: ['control'] }), 1.2)
  const pinch = { scaleFactor: 0.6, relativeSpeed: 100, gestureSourceType: 'mouse' }
  await expectView((at) => devTools.send('Input.synthesizePinchGesture', { ...at, ...pinch }), 0.6)

  await test.step('in a zoomed window, whose deltas are scaled too, a notch is still a notch', async () => {
    const width = await page.evaluate(() => innerWidth)
    await app.chooseInMenu('&View', 'Zoom the window out')
    await expect.poll(() => page.evaluate(() => innerWidth)).toBeGreaterThan(width)
    await expectView((at) => scroll(at, notch), 1.2)
    await app.chooseInMenu('&View', 'Actual size')
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(width)
  })

  const fingers = {
    deltaX: 9,
    deltaY: -30,
    wheelTicksX: 9 / 40,
    wheelTicksY: -30 / 40,
    hasPreciseScrollingDeltas: true,
  }
  await expectView((at) => scroll(at, fingers), 1, { x: 9, y: -30 })

  await test.step('on macOS a Ctrl-click keeps the selection for the menu', async () => {
    await page.addInitScript(() => Object.defineProperty(navigator, 'platform', { value: 'MacIntel' }))
    await page.reload()
    await expectGain(app, 0)
    await clickOn(app, app.token('Sister Oda'))
    await page.keyboard.down('Shift')
    await clickOn(app, app.token('Warden Bram'))
    await page.keyboard.up('Shift')
    await page.keyboard.down('Control')
    await clickOn(app, app.token('Warden Bram'))
    await page.keyboard.up('Control')
    await expect.poll(() => selectedNames(app)).toEqual(['Sister Oda', 'Warden Bram'])
  })
})
