// A plan's dice pools, folded into as few distributions as its threats allow.
import type { Id } from '../../base/fields'
import {
  add,
  addAll,
  certain,
  clamp,
  coarsened,
  repeat,
  spreadOf,
  trimmed,
  type Distribution,
} from '../../dice/distribution'
import { gcd } from '../../dice/notation'
import { groupBy } from '../../base/group-by'
import { isRolled } from '../../people/pool'
import type { Rules } from '../../rules/rules'
import { rolledOfferOf } from '../links/offer'
import { CIRCLE, type Course, type Stream } from '../links/streams'

/** Dropping outcomes this unlikely moves no chance by as much as a float can show. */
const NEGLIGIBLE = 1e-20

/** A sum with more outcomes than this is not quick to work out exactly. */
const WIDEST = 2 ** 16

export interface Uncertainty {
  /** The streams that a threat can remove, and those that they flow through. */
  courses: Course[]
  /** For each of them, its own energy and that of its feeders who are safe. */
  own: Distribution[]
  /** All the rest of the supply, which no threat touches. */
  safe: Distribution
  /** Whether some sum was too wide, and has had its outcomes rounded. */
  isRounded: boolean
}

export function uncertaintyOf(streams: readonly Stream[], removable: ReadonlySet<Id>, rules: Rules): Uncertainty {
  let isRounded = false
  function plus(a: Distribution, b: Distribution): Distribution {
    const spread = spreadOf(a) + spreadOf(b)
    if (spread <= WIDEST * gcd(a.stride, b.stride)) return trimmed(add(a, b), NEGLIGIBLE)
    isRounded = true
    const stride = Math.ceil((8 * spread) / WIDEST)
    return trimmed(add(coarsened(a, stride), coarsened(b, stride)), NEGLIGIBLE)
  }

  /** People with the same dice share one distribution, and doubling adds those far sooner than one by one. */
  function sum(parts: Distribution[]): Distribution {
    if (parts.length === 1) return parts[0]!
    const kinds = [...groupBy(parts, (part) => part)].map(([part, like]) => repeat(part, like.length, plus))
    return addAll(kinds, plus)
  }

  const nodes = streams.map((stream) => ({
    stream,
    parts: [ownChances(stream, plus, rules)],
    granted: stream.granted,
    isExposed: removable.has(stream.id) || stream.threat !== undefined,
  }))
  const circle = { parts: [] as Distribution[], granted: 0, isExposed: false }

  for (const node of nodes.toReversed()) {
    const receiver = nodes[node.stream.into] ?? circle
    if (node.isExposed) {
      receiver.isExposed = true
    } else {
      receiver.parts.push(clamp(sum(node.parts), 0, node.stream.room))
      receiver.granted += node.granted
    }
  }

  const exposed = nodes.filter(({ isExposed }) => isExposed)
  const indexOf = new Map(exposed.map((node, i) => [node, i]))
  return {
    courses: exposed.map(({ stream: { id, into, room, threat }, granted }) => {
      return { id, room, granted, threat, into: into === CIRCLE ? CIRCLE : indexOf.get(nodes[into]!)! }
    }),
    own: exposed.map(({ parts }) => sum(parts)),
    safe: sum([...circle.parts, certain(circle.granted)]),
    isRounded,
  }
}

function ownChances({ source, terms, heads, own }: Stream, plus: typeof add, rules: Rules): Distribution {
  const isDice = source.list === 'characters' && isRolled(source.record)
  return isDice ? repeat(rolledOfferOf(source.record, terms, rules), heads, plus) : certain(own)
}
