// Bringing a prepared ritual to the table, and beginning it again after a ruin.
import { sumOfRolls } from '../../base/arithmetic'
import { create } from '../../campaign/edits/records'
import type { Id } from '../../base/fields'
import type { Ritual } from '../../campaign/records/ritual'
import type { Seat } from '../../campaign/records/scene'
import { samplerOf } from '../../dice/random'
import { Refusal } from '../../base/refusal'
import { sumOf } from '../../rules/total'
import { counted, figure, waitText } from '../../base/words'
import { isRolled } from '../../people/pool'
import { eligibilityProblems } from '../../ritual/eligibility'
import { gatheringTime } from '../../ritual/verdict/gathering-time'
import { lengthDice } from '../../ritual/length'
import { offerOf, rolledOfferOf } from '../../ritual/links/offer'
import { planRitual } from '../../ritual/plan'
import { setUpRitual } from '../../ritual/setup'
import type { Stream } from '../../ritual/links/streams'
import type { Rules } from '../../rules/rules'
import { instantOf, SECOND } from '../../base/instant'
import { passTime } from '../clock'
import { withPoolRolled } from '../death'
import type { Dice, Move, Play } from '../move'
import { circleOf } from './circle'
import { commitmentsIn, commitmentText } from './commitments'
import { carriedOver, type Stage } from './stage'

export const beginRitual = (ritual: Ritual): Move => ({
  label: `begin ${ritual.name}`,
  make(play) {
    const scene = opening(play, ritual, [])
    create(play.before, 'scenes', { ...scene, kind: 'ritual', name: ritual.name }).apply(play.draft, play.before)
  },
})

/** R7: what a ruin left carries over. Whoever was taken out of the circle stays out. */
export const restartRitual = (stage: Stage): Move => ({
  label: `restart ${stage.scene.name}`,
  make(play) {
    const { id, name, kind, threatsFaced, seats } = stage.scene
    const ritual = play.before.rituals.byId.get(stage.scene.ritual!)!
    const gathered = carriedOver(play.before, stage)
    const fresh = opening(play, { ...ritual, start: ritual.start && play.before.calendar.clock }, seats)
    play.draft.scenes.byId.set(id, { ...fresh, id, name, kind, gathered, threatsFaced })
    if (gathered > 0) play.say(`${figure(gathered)} P.P.E. is carried over.`)
  },
})

function opening(play: Play, ritual: Ritual, formerSeats: Seat[]) {
  const { draft, before, roll, say } = play
  const plan = planRitual(setUpRitual(before, ritual))
  const { spell, leader, rules } = plan.setup
  if (!plan.isAllowed)
    throw new Refusal(eligibilityProblems(plan.setup).find(({ severity }) => severity === 'error')!.message)

  const commitments = commitmentsIn(before)
  const busy = plan.streams.find(({ id }) => commitments.has(id))
  if (busy) throw new Refusal(commitmentText(commitments.get(busy.id)!))

  const rolled = roll(`The length of ${ritual.name}, in minutes`, lengthDice(spell))
  const run = plan.runs.find(({ minutes }) => minutes === rolled)
  if (!run) throw new Refusal(`${lengthDice(spell)} cannot come to ${rolled}.`)
  const seats = seatsFor(plan.streams, formerSeats, play, rules)

  // G5: the donors are gathered before the ritual's clock starts.
  const wait = ritual.start ? (instantOf(ritual.start) - instantOf(before.calendar.clock)) / SECOND : 0
  const gathering = gatheringTime(plan).value
  if (wait > gathering) say(`The clock moves on ${waitText(wait)}, to the time that was planned.`)
  passTime(play, Math.max(wait, gathering))

  const { minutes, rounds, channel, isGroup } = run
  const { supply } = circleOf(before, seats, rules)
  const title = ritual.name === spell!.name ? ritual.name : `${ritual.name}: ${spell!.name}`
  say(
    `${leader!.name} begins ${title}, for ${figure(plan.cost.value)} P.P.E. ` +
      `It will take ${minutes} minutes (${counted(rounds, 'round')}), and the circle offers ${figure(supply)}.`,
  )
  const start = draft.calendar.clock
  return { ritual: ritual.id, start, minutes, rounds, channel, isGroup, seats, round: 0, gathered: 0, drawn: 0 }
}

function seatsFor(streams: Stream[], former: Seat[], dice: Dice, rules: Rules): Seat[] {
  const keyOf = (source: Id, receiver: Id | undefined, sacrifice: boolean) =>
    JSON.stringify([source, receiver, sacrifice])
  const left = new Map(
    former.map((seat) => [keyOf(seat.source, former[seat.into]?.source, seat.sacrifice), seat.heads]),
  )

  return streams.map((stream, i): Seat => {
    const { id, into, isInPatronsLine, terms } = stream
    const remaining = i === 0 ? 1 : (left.get(keyOf(id, streams[into]?.id, terms.sacrifice)) ?? Infinity)
    const heads = Math.min(stream.heads, remaining)
    const { pledge, sacrifice } = terms
    const rolled = rolledOffer(stream, heads, dice, rules)
    return { source: id, into, heads, pledge, sacrifice, isInPatronsLine, rolled, given: [0, 0] }
  })
}

/** G9: once for each head. */
function rolledOffer(
  { source, terms }: Stream,
  heads: number,
  { roll, random }: Dice,
  rules: Rules,
): number | undefined {
  if (source.list !== 'characters' || !isRolled(source.record) || heads === 0) return undefined
  if (source.record.count === 1)
    return sumOf(offerOf({ ...source, record: withPoolRolled(source.record, roll) }, terms, rules))
  const rollHead = samplerOf(rolledOfferOf(source.record, terms, rules))
  return sumOfRolls(heads, () => rollHead(random))
}
