import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { seeded } from '../dice/random'
import { folk, mage } from './rituals'

/** A scene (see `rituals.ts`) of so many people, none linked, where every one must give through a mage. */
export function largeRitual(size, seed) {
  const random = seeded(seed)
  const between = (low, high) => uniformInt(random, low, high)
  const mageShare = between(2, 6)
  const richest = between(60, 8 * size)
  const people = Array.from({ length: size - 1 }, (_, i) =>
    between(1, 10) <= mageShare
      ? mage(`m${i}`, between(15, richest), { level: between(1, 10) })
      : folk(`f${i}`, between(2, 45)),
  )
  return {
    lead: { level: between(4, 13), ppe: 100 * size, current: 20 },
    gate: { level: 15, cost: 1000 },
    rules: { participants: false },
    people,
    present: people.map(({ id }) => id),
  }
}
