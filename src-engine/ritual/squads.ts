// R8 (ruling): a threat that removes part of a crowd is aimed at heads of its own, from the links nearest the circle.
import type { Plan } from './plan'
import type { Stream } from './links/streams'
import { inRoundOrder } from './threats'

export interface Squads {
  /** The plan's streams, with those heads split off as streams of their own. */
  streams: Stream[]
  /** By index, the threats that are left fewer heads than they name, and how many. */
  shortOfHeads: Map<number, number>
}

export function squadsIn({ streams: whole, setup }: Plan): Squads {
  const streams = [...whole]
  const shortOfHeads = new Map<number, number>()

  for (const [threat, { remove, count, chance }] of inRoundOrder(setup.ritual.threats)) {
    if (count === undefined || chance === 0) continue
    let wanted = count
    for (let i = 0; i < whole.length && wanted > 0; i++) {
      const stream = streams[i]!
      if (stream.id !== remove || stream.threat !== undefined) continue
      if (stream.heads <= wanted) {
        streams[i] = { ...stream, threat }
      } else {
        // Nobody gives to a crowd, so its parts can go anywhere after their receiver.
        const squad = partOf(stream, wanted)
        streams[i] = { ...partOf(stream, stream.heads - wanted), own: stream.own - squad.own }
        streams.push({ ...squad, threat })
      }
      wanted -= stream.heads
    }
    if (wanted > 0) shortOfHeads.set(threat, count - wanted)
  }
  return { streams, shortOfHeads }
}

function partOf(stream: Stream, heads: number): Stream {
  const share = (amount: number) => (amount / stream.heads) * heads
  return {
    ...stream,
    heads,
    own: Math.floor((stream.own * heads) / stream.heads),
    room: share(stream.room),
    granted: share(stream.granted),
  }
}
