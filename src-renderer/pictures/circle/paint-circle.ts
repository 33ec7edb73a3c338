import { figure } from '#engine/base/words'
import type { Brush } from '../../canvas/brush'
import { between, distance, type Spot } from '../../canvas/geometry'
import { CENTRE, CIRCLE_RADIUS } from './layout'
import { paintAltar, paintRing } from './paint-ground'
import { letterSize, LETTERS_FROM_SCALE, paintDot, paintToken, paintLabels, paintStake } from './paint-tokens'
import { ALTAR, LEADER_RADIUS, type CirclePicture, type Arrow } from './picture'

type Disc = Spot & { radius: number }

/** A link between the rims of its two ends. */
interface Span extends Pick<Arrow, 'carries' | 'isBroken'> {
  from: Spot
  to: Spot
  /** Where its amount is written. */
  middle: Spot
}

const CIRCLE: Disc = { ...CENTRE, radius: CIRCLE_RADIUS + 2 }

/** Wide enough for a token's words. */
const TOKEN_REACH = 130
/** Below this scale a token is a few pixels across, and an arrow's head less than one. */
const DETAIL_FROM_SCALE = 0.2

export function paintCircle(brush: Brush, picture: CirclePicture): void {
  const all = spansIn(picture)
  const most = all.reduce((widest, { carries = 0 }) => Math.max(widest, carries), 100)
  const spans = all.filter(({ from, to }) => brush.sees(between(from, to, 0.5), distance(from, to) / 2 + 20))
  const tokens = picture.tokens.filter((token) => brush.sees(token, TOKEN_REACH))
  const isDetailed = brush.scale >= DETAIL_FROM_SCALE

  paintRing(brush, picture)
  brush.faded(0.6, () => {
    for (const span of spans) paintLink(brush, span, 1.5 + 8 * Math.sqrt((span.carries ?? 0) / most), isDetailed)
  })
  paintAltar(brush, picture)
  for (const token of tokens) paintStake(brush, token)
  for (const token of tokens) (isDetailed ? paintToken : paintDot)(brush, token)

  if (brush.scale < LETTERS_FROM_SCALE) return
  const { ink } = brush
  const lettering = { color: ink.energy, size: letterSize(brush, 11.5), isBold: true }
  for (const token of tokens) paintLabels(brush, token)
  for (const { middle, carries, isBroken } of spans) {
    if (carries !== undefined && !isBroken && brush.sees(middle, 40))
      brush.pill(figure(carries), middle, lettering, { fill: ink.ground, stroke: ink.energy })
  }
}

function spansIn({ tokens, altar, altarCarries, feedsLeader }: CirclePicture): Span[] {
  const byKey = new Map(tokens.map((token) => [token.key, token]))
  const ends = { circle: CIRCLE, altar: { ...altar, radius: ALTAR.halfHeight } }

  function span(
    from: Disc & { hasWordsAbove?: boolean },
    to: Disc,
    { carries, isBroken }: Pick<Arrow, 'carries' | 'isBroken'>,
  ): Span {
    const length = Math.max(1, distance(from, to))
    // A token's words hang below it, so the amount keeps to the lower end of a link that leaves it downward.
    const steepness = (to.y - from.y) / length
    const [start, end] = [between(from, to, from.radius / length), between(to, from, (to.radius + 2) / length)]
    const clearEnd = to.x === 0 && to.y === 0 ? between(to, from, CIRCLE.radius / length) : end
    const share = steepness > 0.25 && !from.hasWordsAbove ? 0.75 : steepness < -0.25 && clearEnd === end ? 0.28 : 0.5
    return { from: start, to: end, middle: between(start, clearEnd, share), carries, isBroken }
  }

  const links = tokens.flatMap((token) => {
    const { arrow } = token
    return arrow ? span(token, typeof arrow.to === 'string' ? ends[arrow.to] : byKey.get(arrow.to.key)!, arrow) : []
  })
  const taker = feedsLeader ? { ...CENTRE, radius: LEADER_RADIUS } : CIRCLE
  return altarCarries > 0 ? [...links, span(ends.altar, taker, { carries: altarCarries, isBroken: false })] : links
}

const BROKEN = [6, 5]

function paintLink(brush: Brush, { from, to, isBroken, carries }: Span, width: number, hasHead: boolean): void {
  const { ink } = brush
  const color = isBroken ? ink.danger : carries ? ink.energy : ink.edgeStrong
  if (!hasHead) return brush.line([from, to], { stroke: color, width })

  const head = 7 + width
  const neck = between(to, from, head / Math.max(head, distance(from, to)))
  const [across, along] = [(to.y - neck.y) * 0.55, (neck.x - to.x) * 0.55]
  brush.line([from, neck], { stroke: color, width, dash: isBroken ? BROKEN : undefined })
  brush.line([to, { x: neck.x + across, y: neck.y + along }, { x: neck.x - across, y: neck.y - along }], {
    fill: color,
  })
}
