import { expect, test } from 'vitest'
import { DOOR, setupOf } from '#engine/testing/sites'
import { boxAround } from '../../canvas/geometry'
import { paintPlan } from './paint-plan'
import { planOf } from './picture'
import { SIZES } from './tokens'

/** Paints nothing, and gives the box of each pill. A letter is six pixels wide. */
function pillsOf(picture) {
  const pills = []
  const widthOf = (words) => 6 * words.length
  const own = {
    ...{ ink: {}, widthOf, shortened: (words) => words },
    pill: (words, at) => pills.push({ words, ...boxAround(at, widthOf(words) / 2, 9) }),
  }
  const brush = new Proxy(own, { get: (_, name) => own[name] ?? (() => undefined) })
  paintPlan(brush, { picture, frame: boxAround({ x: 0, y: 0 }, 1000) })
  return pills
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom

test.each([0.1, 0.3, 0.6, 1, 2, 4])(
  "at %d pixels a foot, an area's label covers no badge, token or other label",
  (zoom) => {
    const wards = ['fire', 'cold'].map((effect) => ({ id: effect, on: DOOR.id, phrase: `PBI ${effect} AoE` }))
    const picture = planOf(setupOf({ things: [DOOR], wards }), zoom, {})
    const labels = pillsOf(picture).filter(({ words }) => words.endsWith(' ft'))
    const marks = picture.tokens.flatMap((token) => [
      boxAround(token, token.radius),
      ...token.badges.map((badge) => boxAround(badge, SIZES.badge)),
    ])

    expect(labels).toHaveLength(2)
    expect(
      labels.filter((label) => [...marks, ...labels].some((other) => other !== label && overlap(label, other))),
    ).toEqual([])
  },
)
