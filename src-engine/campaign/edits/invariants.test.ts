// What holds after any sequence of edits.
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { campaignWith } from '../../testing/campaigns'
import { anyCampaign } from '../../testing/random-campaigns'
import { anyMove, editFor } from '../../testing/random-edits'
import { listsOf } from '../campaign'
import { readCampaign, writeCampaign } from '../file/campaign-file'
import { changesSchema, changesTo, everyRowOf, listsFrom } from '../rows'
import { historyOf, perform, redo, undo } from './history'

const moves = fc.array(anyMove, { minLength: 5, maxLength: 20, size: 'max' })

/** The history at the start, and after each move that changed anything. */
function play(campaign, played) {
  const histories = [historyOf(campaign)]
  for (const move of played) {
    const edit = editFor(histories.at(-1).campaign, move)
    const next = edit && perform(histories.at(-1), edit)
    if (next?.changed.length > 0) histories.push(next)
  }
  return histories
}

const forAnySession = (check) =>
  fc.assert(
    fc.property(anyCampaign, moves, (campaign, played) => check(play(campaign, played))),
    { numRuns: 60 },
  )

/** Written out again here, so that a reference which the engine's own list forgets is still caught. */
function danglingIds({ characters, spells, fetishes, props, rituals, castings, sites, phrases }) {
  const missing = (rows, ...ids) => ids.filter((id) => id !== undefined && !rows.some((row) => row.id === id))
  const sources = [...characters, ...fetishes, ...props]
  return [
    characters.map(({ knows = [] }) => missing(spells, ...knows)),
    fetishes.map(({ locks }) => locks.map(({ by }) => missing(characters, by))),
    castings.map(({ caster, spell }) => [missing(characters, caster), missing(spells, spell)]),
    phrases.map(({ maker }) => missing(characters, maker)),
    rituals.map(({ spell, leader, present, spots, links, threats }) => [
      missing(spells, spell),
      missing(characters, leader, ...links.map(({ to }) => to).filter((to) => to !== 'ritual')),
      missing(sources, ...present, ...spots.map(({ id }) => id), ...links.map(({ from }) => from)),
      missing(sources, ...threats.map(({ remove }) => remove)),
    ]),
    sites.map(({ things, wards, steps, scripts }) => [
      things.map(({ character }) => missing(characters, character)),
      wards.map(({ maker, on, fires }) => [missing(characters, maker), missing(things, on), missing(wards, fires)]),
      [steps, ...scripts.map((script) => script.steps)]
        .flat()
        .map(({ by, touches }) => missing(things, touches, ...by)),
    ]),
  ].flat(Infinity)
}

test('no reference is left dangling, and the campaign can still be written and read', () => {
  forAnySession((histories) => {
    for (const { campaign } of histories) expect(danglingIds(listsOf(campaign))).toEqual([])
    const { campaign } = histories.at(-1)
    expect(readCampaign(writeCampaign(campaign))).toEqual(campaign)
  })
})

test('undo restores each earlier campaign exactly, and redo each later one', () => {
  forAnySession((histories) => {
    let history = histories.at(-1)
    for (const { campaign } of histories.slice(0, -1).toReversed()) {
      history = undo(history)
      expect(history.campaign).toStrictEqual(campaign)
    }
    for (const { campaign } of histories.slice(1)) {
      history = redo(history)
      expect(history.campaign).toStrictEqual(campaign)
    }
  })
})

/** The store as a plain map: a row for the head, each order and each record. */
function storeOf(campaign) {
  const stored = new Map()
  function commit(changes) {
    const { head, orders, rows } = changesSchema.parse(changes)
    if (head) stored.set('head', head)
    for (const order of orders) stored.set(order.list, order)
    for (const row of rows) {
      if (row.record) stored.set(`${row.list}/${row.id}`, row)
      else stored.delete(`${row.list}/${row.id}`)
    }
  }
  function expectToHold(expected) {
    const [orders, rows] = ['ids', 'record'].map((field) => [...stored.values()].filter((entry) => entry[field]))
    expect(campaignWith({ ...stored.get('head'), ...listsFrom({ orders, rows }) })).toEqual(expected)
    expect(rows).toHaveLength(Object.values(listsOf(expected)).flat().length)
  }
  commit(everyRowOf(campaign))
  return { save: (history) => commit(changesTo(history.campaign, history.changed)), expectToHold }
}

test('saving only the changed rows, through undo and redo too, stores the campaign that is in memory', () => {
  forAnySession((histories) => {
    const store = storeOf(histories[0].campaign)
    histories.forEach(store.save)
    let history = histories.at(-1)
    store.expectToHold(history.campaign)
    for (const step of [undo, undo, undo, undo, redo, redo]) store.save((history = step(history)))
    store.expectToHold(history.campaign)
  })
})

test('a gesture is one step of undo that leaves only its last edit, in memory and in the store', () => {
  fc.assert(
    fc.property(anyCampaign, fc.array(anyMove, { minLength: 2, maxLength: 5 }), (campaign, played) => {
      const [gesture, store] = [Symbol('gesture'), storeOf(campaign)]
      const edits = played.flatMap((move) => editFor(campaign, move) ?? [])
      fc.pre(edits.length > 0)
      let history = historyOf(campaign)
      for (const edit of edits) store.save((history = perform(history, edit, gesture)))

      const alone = perform(historyOf(campaign), edits.at(-1))
      expect([history.campaign, history.past.length]).toStrictEqual([alone.campaign, alone.past.length])
      expect(undo(history).campaign).toStrictEqual(campaign)
      store.expectToHold(history.campaign)
    }),
    { numRuns: 60 },
  )
})
