// Time on the page's thread for each frame that a gesture draws, with 2,000 tokens in view.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { ROOT } from '../support/app'
import { circleOf } from '../support/canvas'
import { campaignOf } from './generated'
import { FRAME } from './latency'
import { atMost, faster } from './rows'
import { withApp, withEmptyApp } from './session'

const MOVES = 40

/** The plain way: a Konva group for each token, holding its link, its disc and its words. */
function buildPlainCircle({ tokens, scale }) {
  const { Konva } = window
  const stage = new Konva.Stage({ container: 'stage', width: innerWidth, height: innerHeight, draggable: true })
  const layer = new Konva.Layer()
  for (const { x, y, name, mark } of tokens) {
    const group = new Konva.Group({ x: x / scale, y: y / scale, draggable: true })
    group.add(new Konva.Arrow({ points: [0, 0, 0, 110], stroke: 'teal', fill: 'teal', listening: false }))
    group.add(new Konva.Circle({ radius: 19, fill: 'white', stroke: 'gray', hitStrokeWidth: 18 }))
    group.add(new Konva.Text({ text: mark, x: -10, y: -6 }), new Konva.Text({ text: name, x: -50, y: 26 }))
    layer.add(group)
  }
  stage.add(layer).scale({ x: scale, y: scale })
  stage.on('wheel', ({ evt }) => {
    const next = stage.scaleX() * Math.exp(-evt.deltaY * 0.0015)
    stage.scale({ x: next, y: next })
  })
}

/** Counts the frames in which any layer is drawn, and those that come late. */
function watchFrames() {
  const tally = (window.frames = { drawn: 0, dropped: 0, isDrawn: false })
  for (const layer of window.Konva.stages.flatMap((stage) => stage.getLayers())) {
    layer.off('draw.bench').on('draw.bench', () => (tally.isDrawn = true))
  }
  let last
  requestAnimationFrame(function onFrame(now) {
    if (tally.isDrawn) tally.drawn++
    tally.dropped += last ? Math.max(0, Math.round((now - last) / (1000 / 60)) - 1) : 0
    ;[tally.isDrawn, last] = [false, now]
    if (window.frames === tally) requestAnimationFrame(onFrame)
  })
}

async function timeGestures(page, token, ground) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable')
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000

  async function measure(move) {
    await page.evaluate(watchFrames)
    const before = await busy()
    for (let i = 1; i <= MOVES; i++) await Promise.all([move(i), page.waitForTimeout(FRAME)])
    const [after, { drawn, dropped }] = [await busy(), await page.evaluate(() => window.frames)]
    assert(drawn >= MOVES / 4, 'The gesture drew next to nothing.')
    return { time: (after - before) / drawn, dropped }
  }

  async function dragFrom({ x, y }) {
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 8, y + 8)
    await page.waitForTimeout(500)
    const result = await measure((i) => page.mouse.move(x + 8 + (i % 20), y + 8 + i / 4))
    await page.keyboard.press('Escape')
    await page.mouse.up()
    // Shuts the token's card, which may lie over the ground.
    await page.keyboard.press('Escape')
    await page.waitForTimeout(500)
    return result
  }

  return {
    Drag: await dragFrom(token),
    Pan: await dragFrom(ground),
    Zoom: await measure((i) => page.mouse.wheel(0, i % 2 ? 30 : -30)),
  }
}

export async function canvas() {
  let circle
  const gestures = (page) => timeGestures(page, circle.tokens[1000], circle.floor)
  const ours = await withApp(campaignOf({ people: 2000, seed: 4 }), async (app) => {
    circle = await circleOf(app)
    assert.equal(circle.tokens.length, 2000)
    return gestures(app.page)
  })
  const theirs = await withEmptyApp(async ({ page }) => {
    await page.addScriptTag({ path: join(ROOT, 'node_modules/konva/konva.min.js') })
    await page.evaluate(buildPlainCircle, circle)
    return gestures(page)
  })
  return [
    ...Object.keys(ours).map((name) =>
      faster(`${name}, 2,000 tokens, a frame`, ours[name].time, 'a Konva group a token', theirs[name].time, 20),
    ),
    atMost('Frames dropped in that drag', ours.Drag.dropped, 0, ''),
  ]
}
