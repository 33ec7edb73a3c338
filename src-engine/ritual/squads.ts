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
        const [squad, rest] = split(stream, wanted)
        streams[i] = rest
        streams.push({ ...squad, threat })
      }
      wanted -= stream.heads
    }
    if (wanted > 0) shortOfHeads.set(threat, count - wanted)
  }
  return { streams, shortOfHeads }
}

/** So many heads, and the rest, who keep any odd points that do not divide. */
function split(stream: Stream, heads: number): [Stream, Stream] {
  const share = (amount: number) => Math.floor((amount * heads) / stream.heads)
  const part = (heads: number, own: number, granted: number) => ({
    ...stream,
    heads,
    own,
    granted,
    room: (stream.room / stream.heads) * heads,
  })
  const [own, granted] = [share(stream.own), share(stream.granted)]
  return [part(heads, own, granted), part(stream.heads - heads, stream.own - own, stream.granted - granted)]
}
