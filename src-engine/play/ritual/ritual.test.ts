import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { remove as deleteRecord } from '../../campaign/edits/records'
import { applyEdit } from '../../campaign/edits/edit'
import { readCampaign, writeCampaign } from '../../campaign/file/campaign-file'
import { castingSchema } from '../../campaign/records/casting'
import { rowsOf } from '../../campaign/table'
import { setUpCasting } from '../../casting/setup'
import { heldBy } from '../../people/pool'
import { planRitual } from '../../ritual/plan'
import { setUpRitual } from '../../ritual/setup'
import { verdictOf } from '../../ritual/verdict/verdict'
import { resolveRules } from '../../rules/rules'
import { campaignWith, NEXUS } from '../../testing/campaigns'
import { AT_NOON, logOf, played, who } from '../../testing/play'
import { chanceFor, folk, gives, joins, listsFor, mage, riteIn, SLAIN } from '../../testing/rituals'
import { cast } from '../casting/moves'
import { paymentInPlay } from '../casting/payment'
import { waitFor } from '../clock'
import { pourInto } from '../fetish'
import { beginRitual, restartRitual } from './begin'
import { abandon, chantRounds, faceThreat, interruptLeader, kill, remove, troubleLeader } from './moves'
import { isThreatDue, runningRitualOf } from './running'

import '../../testing/seed'

/** A ritual on the table. Each method makes a move. */
class Table {
  constructor(scene, ...rolls) {
    const campaign = campaignWith({ ...AT_NOON, ...listsFor(scene) })
    this.campaign = played(campaign, beginRitual(riteIn(campaign)), ...rolls)
  }
  get scene() {
    return rowsOf(this.campaign.scenes)[0]
  }
  get running() {
    return runningRitualOf(this.campaign, this.scene)
  }
  /** What everyone, and then every fetish, holds. */
  get held() {
    const { characters, fetishes } = this.campaign
    return [
      ...rowsOf(characters).map((each) => heldBy(each, resolveRules()).value),
      ...rowsOf(fetishes).map(({ stored }) => stored),
    ]
  }
  make(move, ...rolls) {
    this.campaign = played(this.campaign, move(this.running), ...rolls)
    return this
  }
  seat = (id) => this.running.flows.find(({ seat }) => seat.source === id)
  chant = (rounds = Infinity, ...rolls) => this.make((running) => chantRounds(running, rounds), ...rolls)
  interrupt = (seconds) => this.make((running) => interruptLeader(running, seconds))
  remove = (id, heads = Infinity) => this.make((running) => remove(running, this.seat(id), heads))
  restart = (...rolls) => this.make(restartRitual, ...rolls)
}

const withBo = (cost, more) => ({ gate: { cost }, people: [folk('bo', 320)], links: [joins('bo')], ...more })

describe('paying', () => {
  test('only the cost is taken, from everyone in proportion', () => {
    const table = new Table(withBo(210)).chant()
    expect([table.scene.outcome, table.held]).toEqual(['cast', [50, 160]])
  })

  test('nothing is taken until it ends, and the clock keeps its time', () => {
    const table = new Table(withBo(210)).chant(20)
    expect([table.scene.gathered, table.held, table.campaign.calendar.clock]).toEqual([
      210,
      [100, 320],
      '2395-03-01T18:05:00Z',
    ])
  })

  test('R5: the ley gives only what the circle lacks, for whole points', () => {
    const table = new Table(withBo(430, { place: NEXUS })).chant()
    expect([table.scene.outcome, table.held, who(table.campaign, 'lead').leyPointsSpent]).toEqual(['cast', [0, 0], 4])
  })

  test('L5: points spent earlier are not there to draw, and a ritual that falls short draws none', () => {
    const table = new Table(withBo(430, { place: NEXUS, lead: { leyPointsSpent: 27 } })).chant()
    expect([table.scene.outcome, table.held, who(table.campaign, 'lead').leyPointsSpent]).toEqual(['short', [0, 0], 27])
  })

  test('G8: a sacrifice and a prop pay first, and a fetish last', () => {
    const scene = {
      people: [folk('goat', 10)],
      fetishes: [{ id: 'gem', capacity: 50, stored: 50 }],
      props: [{ id: 'salt', ppe: 5 }],
      links: [joins('gem'), joins('salt'), joins('goat', SLAIN)],
    }
    const [cheap, dear] = [45, 140].map((cost) => new Table({ ...scene, gate: { cost } }).chant())
    expect([cheap.held, dear.held]).toEqual([
      [80, 0, 50],
      [0, 0, 35],
    ])
    expect([who(cheap.campaign, 'goat').dead, cheap.campaign.props.byId.get('salt').ppe]).toEqual([true, 5])
    expect(who(new Table(scene).chant(4).interrupt(31).campaign, 'goat').dead).toBe(false)
  })

  test('G6, G7: what is stranded or kept back stays, and granted P.P.E. comes from its own pool', () => {
    const lead = { granted: { patron: 'Set', ppe: 30 } }
    const links = [joins('lead', { pledge: 60 }), gives('bo', 'lead')]
    const table = new Table(withBo(190, { lead, links })).chant()
    expect([table.held, who(table.campaign, 'lead').granted]).toEqual([[40, 220], { patron: 'Set', ppe: 0, size: 30 }])
  })

  test('G9: a crowd that has paid an uneven sum offers exactly what is left', () => {
    const table = new Table({
      lead: { current: 0 },
      gate: { cost: 5 },
      people: [folk('mob', 10, { count: 30 })],
      links: [joins('mob')],
    }).chant()
    expect(verdictOf(planRitual(setUpRitual(table.campaign, riteIn(table.campaign)))).available.value).toBe(295)
    expect(table.running.state.supply).toBe(295)
  })

  test('G9: a pool of dice is rolled as it begins, and is empty once all of it is given', () => {
    const table = new Table({ gate: { cost: 112 }, people: [folk('bo', '2D6')], links: [joins('bo')] }, 12).chant()
    expect([table.scene.outcome, table.held]).toEqual(['cast', [0, 0]])
  })
})

describe('trouble', () => {
  test('R7: 31 seconds out after round 20 ruins a ritual of 420; 147 carries to a restart, and 210 is paid', () => {
    const table = new Table(withBo(357)).chant(20).interrupt(31)
    expect([table.scene.outcome, table.scene.gathered, table.held]).toEqual(['ruined', 147, [50, 160]])
    expect(table.restart().scene).toMatchObject({ round: 0, gathered: 147 })
    expect([table.chant().scene.outcome, table.held]).toEqual(['cast', [0, 0]])
  })

  test('R7: nothing carries into a restart that is not immediate', () => {
    const table = new Table(withBo(357)).chant(20).interrupt(31)
    table.campaign = applyEdit(table.campaign, waitFor(31)).campaign
    expect(table.restart().scene.gathered).toBe(0)
  })

  test('R7: a leak is paid for on top of the cost', () => {
    const table = new Table(withBo(147)).chant(20).interrupt(30).chant()
    expect([table.scene.outcome, table.held]).toEqual(['cast', [50, 160]])
  })

  test.each([
    ['hit', [], 147],
    ['dodge', [50], 210],
    ['dodge', [51], 147],
    ['parry', [], 147],
  ])('C5: a %s, with the rolls %j, leaves %d of 210', (trouble, rolls, left) => {
    expect(
      new Table(withBo(1)).chant(20).make((running) => troubleLeader(running, trouble, 15), ...rolls).scene.gathered,
    ).toBe(left)
  })

  test('R6: what one who is removed has given stays, and is all that he pays', () => {
    const table = new Table(withBo(260)).chant(20).remove('bo').chant()
    expect([table.scene.outcome, table.scene.gathered, table.held]).toEqual(['cast', 260, [0, 160]])
  })

  test('R6: his donors go with him, and stay out of a restart', () => {
    const table = new Table({
      people: [mage('relay', 50), folk('bo', 20)],
      links: [joins('relay'), gives('bo', 'relay')],
    })
    expect(table.remove('relay').running.state.supply).toBe(100)
    expect(table.remove('lead').scene.outcome).toBe('ruined')
    expect(table.restart().running.state.supply).toBe(100)
  })

  test('R6: part of a crowd can go', () => {
    expect(
      new Table({ people: [folk('mob', 7, { count: 9 })], links: [joins('mob')] }).remove('mob', 2).running.state
        .supply,
    ).toBe(149)
  })

  test('R8: a threat to part of a crowd takes so many heads in all, across its seats', () => {
    const links = [joins('mob', { count: 3 }), joins('mob', { count: 6 })]
    const threats = [{ round: 0, remove: 'mob', count: 4 }]
    const { flows, state } = new Table({ people: [folk('mob', 7, { count: 9 })], links, threats }).make(
      faceThreat,
    ).running
    expect([flows.map(({ heads }) => heads), state.supply]).toEqual([[1, 0, 5], 135])
  })

  test('P7: what the leader harvests from a death in the circle, he can give', () => {
    const table = new Table({ people: [folk('bo', 30)], links: [joins('bo')] })
    table.make((running) => kill(running, table.seat('bo'), running.leader))
    expect([table.held, table.running.state.supply]).toEqual([[160, 0], 160])
  })

  test('abandoning it loses what has been gathered', () => {
    expect(new Table(withBo(400)).chant(20).make(abandon).held).toEqual([50, 160])
  })

  test('deleting a participant lowers the supply, and deleting the leader ruins it', () => {
    const table = new Table(withBo(400)).chant(20)
    const drop = (id) =>
      (table.campaign = applyEdit(table.campaign, deleteRecord(table.campaign, 'characters', id)).campaign)
    drop('bo')
    expect(table.running.state.supply).toBe(100)
    drop('lead')
    expect(table.chant(1).scene.outcome).toBe('ruined')
  })
})

describe('what a ritual under way is counting on', () => {
  const withRelay = (terms) => new Table({ gate: { cost: 140 }, people: [mage('bo', 80)], links: [joins('bo', terms)] })
  function asking({ campaign }, caster, cost) {
    const setup = setUpCasting(campaign, castingSchema.parse({ id: 'now', caster, cost }))
    return { setup, payment: paymentInPlay(campaign, setup) }
  }
  const freeFor = (table, caster) => asking(table, caster, 1).payment.own.available.value

  test('cannot be cast with or lent, but what was not pledged can', () => {
    const table = withRelay({ pledge: 50 }).chant(20)
    const { setup, payment } = asking(table, 'bo', 30)
    expect([freeFor(table, 'bo'), asking(table, 'bo', 31).payment.short]).toEqual([30, 1])
    table.make(() => cast(setup, payment)).chant()
    expect([table.scene.outcome, table.held]).toEqual(['cast', [7, 3]])
  })

  test('R6: one who is removed is free to spend all but what he has given', () => {
    expect(freeFor(withRelay().chant(10).remove('bo'), 'bo')).toBe(60)
  })

  test('cannot be poured into a fetish, or brought to a second ritual', () => {
    const table = new Table({ lead: { arts: { store: true } }, fetishes: [{ id: 'gem', capacity: 50 }] })
    const gem = table.campaign.fetishes.byId.get('gem')
    const refusal = '100 P.P.E. of lead is committed to'
    expect(() => table.make(({ leader, run }) => pourInto(gem, leader, 5, run.rules), 20)).toThrow(refusal)
    expect(() => table.make(() => beginRitual(riteIn(table.campaign)))).toThrow(refusal)
  })

  test('P7: a death releases only what has not been given yet', () => {
    const table = new Table({ people: [folk('bo', 30)], links: [joins('bo')] }).chant(20)
    table.make((running) => kill(running, table.seat('bo'), running.leader))
    expect(table.held).toEqual([130, 0])
  })
})

test('R1: a ritual that cannot be cast does not begin', () => {
  expect(() => new Table({ gate: { level: 3 } })).toThrow('a ritual needs level 7')
})

test.each([
  [30, 'A rift opens (rolled 30 against 30%).'],
  [31, 'No rift opens (rolled 31 against 30%).'],
])('R2, L7: the length is rolled first and the rift last, and %d means: %s', (roll, text) => {
  const table = new Table({ gate: { level: 12 }, place: NEXUS, sky: { season: 'equinox' } }, 35)
  expect([table.scene.rounds, logOf(table.chant(Infinity, roll).campaign).at(-1)]).toEqual([140, text])
})

test('a scene goes into a campaign file and comes back the same', () => {
  const { campaign } = new Table(withBo(400)).chant(7).interrupt(5)
  expect(readCampaign(writeCampaign(campaign))).toEqual(campaign)
})

test('R8: played through its threats, it ends as the odds say, and the pools lose just what was used or leaked', () => {
  const threat = fc.record({
    round: fc.nat(41),
    blow: fc.constantFrom({ interrupt: 5 }, { interrupt: 31 }, { remove: 'relay' }, { remove: 'bo' }, { remove: 'cy' }),
  })
  const pools = fc.array(fc.nat(300), { minLength: 4, maxLength: 4 })
  fc.assert(
    fc.property(
      pools,
      fc.nat(700),
      fc.array(threat, { maxLength: 3 }),
      ([ofRelay, ofBo, ofCy, ofDi], cost, threats) => {
        const scene = {
          gate: { cost },
          people: [mage('relay', ofRelay, { level: 6 }), folk('bo', ofBo), folk('cy', ofCy), folk('di', ofDi)],
          links: [joins('relay'), gives('bo', 'relay'), gives('di', 'relay'), gives('cy', 'lead')],
          threats: threats.map(({ round, blow }) => ({ round, ...blow })),
        }
        const table = new Table(scene)
        const all = () => table.held.reduce((sum, held) => sum + held)
        const before = all()
        while (!table.scene.outcome)
          table.make((running) => (isThreatDue(running) ? faceThreat(running) : chantRounds(running, 13)))

        const { outcome, drawn, gathered } = table.scene
        expect(Number(outcome === 'cast')).toBe(chanceFor(scene))
        expect(before - all()).toBe(outcome === 'cast' ? cost + drawn - gathered : drawn)
      },
    ),
    { numRuns: 60 },
  )
})
