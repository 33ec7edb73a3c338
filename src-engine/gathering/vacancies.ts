// Where there is room for more givers.
import { sumBy } from '../base/arithmetic'
import type { Id } from '../base/fields'
import { RITUAL } from '../campaign/records/ritual'
import { breakdownOf } from './breakdown'
import type { Gathering } from './gathering'
import { channelOf } from './limits'

/** G1, G2 */
export function freePlacesIn({ setup: { leader, rules }, links }: Gathering): number {
  if (!leader || !rules.participants) return 0
  return channelOf(leader, rules) - sumBy(links, ({ role, giving }) => (role === 'participant' ? giving : 0))
}

/** The free places and slots that reach the ritual: the places first, then the mages with most room left above them. */
export function vacanciesIn(gathering: Gathering): { to: Id; free: number }[] {
  const { mages } = breakdownOf(gathering)
  const receivers: { to: Id; free: number; roomLeft: number }[] = []
  for (const { link, room, passed, into } of gathering.flows) {
    const free = link.sacrifice ? 0 : (mages.get(link.from)?.freeSlots ?? 0)
    const roomLeft = Math.min(room - passed, receivers[into]?.roomLeft ?? Number.MAX_VALUE)
    receivers.push({ to: link.from, free, roomLeft })
  }
  const slots = receivers.filter(({ roomLeft }) => roomLeft > 0).toSorted((a, b) => b.roomLeft - a.roomLeft)
  return [{ to: RITUAL, free: freePlacesIn(gathering) }, ...slots].filter(({ free }) => free > 0)
}
