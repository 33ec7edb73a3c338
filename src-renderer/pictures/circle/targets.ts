// What is under the pointer.
import type { RitualDropTarget } from '#engine/ritual/edits/drop'
import { angleOf, distance, ORIGIN, turnBetween, type Spot } from '../../canvas/geometry'
import { ALTAR } from './layout'
import type { CirclePicture, CircleToken } from './picture'

const REACH = 9

function covers(token: CircleToken, spot: Spot): boolean {
  const { crowd, radius, reach } = token
  if (!crowd) return distance(token, spot) <= radius + REACH
  const isOn = (head: Spot) => distance(head, spot) <= crowd.headRadius + REACH
  return distance(token, spot) <= 2 * reach + REACH && crowd.heads.some(isOn)
}

export const tokenAt = ({ tokens }: CirclePicture, spot: Spot, except?: ReadonlySet<string>): CircleToken | undefined =>
  tokens.findLast((token) => covers(token, spot) && !except?.has(token.key))

/** What a drop here is aimed at. To land among a crowd is to do as they do. */
export function targetAt(picture: CirclePicture, spot: Spot, dragged: ReadonlySet<string>): RitualDropTarget {
  const { source, role, crowd, arrow } = tokenAt(picture, spot, dragged) ?? {}
  if (role === 'leader') return { kind: 'leader' }
  if (crowd && typeof arrow?.to === 'string') return { kind: arrow.to }
  if (!crowd && source?.list === 'characters') return { kind: 'receiver', person: source.record }
  if (distance(spot, ORIGIN) <= picture.radius + REACH * picture.growth) return { kind: 'circle' }

  const [across, down] = [Math.abs(spot.x - picture.altar.x), Math.abs(spot.y - picture.altar.y)]
  if (across <= ALTAR.halfWidth + 2 * REACH && down <= ALTAR.halfHeight + 2 * REACH) return { kind: 'altar' }
  return { kind: 'floor', at: spot }
}

/** The token whose part of the ring is here. */
export function giverOnRing({ ring, radius, growth, tokens }: CirclePicture, spot: Spot): CircleToken | undefined {
  if (Math.abs(distance(spot, ORIGIN) - radius) > REACH * growth) return undefined
  const angle = angleOf(spot)
  const part = ring.parts.find(({ from, to }) => Math.abs(turnBetween((from + to) / 2, angle)) <= (to - from) / 2)
  return tokens.find(({ key }) => key === part?.key)
}
