import { scaleLinear } from 'd3-scale'
import { FEET_PER_MILE, feetIn } from '#engine/base/units'
import { distanceText } from '#engine/base/words'
import { feetPerUnit, radiusFeetOf, zonesUnder } from '#engine/ley/map'
import type { Brush } from '../../canvas/brush'
import { ORIGIN } from '../../canvas/geometry'
import { sheetOf, spotOf, type MapPicture } from './picture'

/** Its point is at the origin. */
const PIN = 'M0 0C-3-6-8-10-8-16a8 8 0 1 1 16 0C8-10 3-6 0 0Z'

export function paintMap(brush: Brush, picture: MapPicture): void {
  const { ink, scale } = brush
  const { map, image, nexuses, selected, rules } = picture
  const sheet = sheetOf(image)
  const middle = { x: sheet.right / 2, y: sheet.bottom / 2 }
  brush.box(middle, middle.x, middle.y, 0, { fill: ink.raised, stroke: ink.edgeStrong, width: 1 / scale })
  if (image) brush.image(image, sheet)
  if (image) brush.faded(0.45, () => brush.box(middle, middle.x, middle.y, 0, { fill: ink.ground }))
  paintGrid(brush, picture)

  // Each zone is one stroke, so it is no darker where it overlaps itself.
  const lines = map.lines.map(({ from, to }) => `M${from}L${to}`).join('')
  const crossings = nexuses.map(({ at }) => `M${at}h0.001`).join('')
  for (const { around, feet } of zonesUnder(rules)) {
    const [data, stroke] = around === 'line' ? [lines, ink.energy] : [crossings, ink.ward]
    const opacity = feet > 0 ? (image ? 0.28 : 0.14) : around === 'line' ? 0.4 : 0.85
    const width = (2 * (feet + radiusFeetOf(around, rules))) / feetPerUnit(map)
    brush.faded(opacity, () => brush.path(data, ORIGIN, 1, { stroke, width }))
  }
  brush.path(lines, ORIGIN, 1, { stroke: ink.energy, width: 1.5 / scale })

  for (const [i, line] of map.lines.entries()) {
    const ends = [spotOf(line.from), spotOf(line.to)]
    if (line === selected) brush.line(ends, { stroke: ink.text, width: 2.5 / scale })
    for (const end of ends) brush.circle(end, 4 / scale, { fill: ink.ground, stroke: ink.energy, width: 1.5 / scale })
    // The panel names lines by these numbers.
    const above = { x: line.from[0], y: line.from[1] - 13 / scale }
    brush.text(String(i + 1), above, { color: ink.text, size: 11 / scale, hasHalo: true })
  }
  for (const { at, isSuper } of nexuses) {
    const style = { stroke: ink.ward, width: 1.5 / scale }
    brush.circle(spotOf(at), 4 / scale, { ...style, fill: ink.ground })
    if (!isSuper) continue
    for (const radius of [9, 13]) brush.circle(spotOf(at), radius / scale, style)
    brush.text('Super-nexus', { x: at[0], y: at[1] + 24 / scale }, { color: ink.text, size: 11 / scale, hasHalo: true })
  }
}

/** At round distances, with the size of a square written under the sheet. */
function paintGrid(brush: Brush, { map, image, rules }: MapPicture): void {
  const { ink, scale } = brush
  const { right, bottom } = sheetOf(image)
  const feetEach = rules.units === 'feet' ? FEET_PER_MILE : feetIn(1000, 'metres')
  const stepFeet = scaleLinear([0, (map.widthMiles * FEET_PER_MILE) / feetEach], [0, 1]).ticks(10)[1]! * feetEach
  const step = stepFeet / feetPerUnit(map)
  const style = { stroke: ink.edge, width: 1 / scale }
  if (!image) {
    const across = (length: number) => Array.from({ length: Math.ceil(length / step) - 1 }, (_, i) => (i + 1) * step)
    const rulings = [...across(right).map((x) => `M${x} 0V${bottom}`), ...across(bottom).map((y) => `M0 ${y}H${right}`)]
    brush.path(rulings.join(''), ORIGIN, 1, style)
  }
  const [y, tick] = [bottom + 10 / scale, 4 / scale]
  brush.path(`M0 ${-tick}V0H${step}V${-tick}`, { x: right - step, y }, 1, { ...style, stroke: ink.muted })
  brush.text(
    distanceText(stepFeet, rules),
    { x: right - step / 2, y: y + 9 / scale },
    { color: ink.muted, size: 11 / scale },
  )
}

export function paintPin(brush: Brush, { at, isPlaced, label }: MapPicture['pin']): void {
  const { ink, scale } = brush
  brush.path(PIN, spotOf(at), 1 / scale, {
    fill: isPlaced ? ink.danger : ink.raised,
    stroke: isPlaced ? ink.ground : ink.danger,
  })
  brush.circle({ x: at[0], y: at[1] - 16 / scale }, 3 / scale, { fill: isPlaced ? ink.ground : ink.danger })
  const lettering = { color: ink.text, size: 12 / scale }
  brush.pill(label, { x: at[0], y: at[1] - 38 / scale }, lettering, {
    fill: ink.raised,
    stroke: ink.edgeStrong,
    width: 1 / scale,
  })
}
