import { expect, test } from 'vitest'
import { campaignFor } from '../../testing/rituals'
import { changesTo } from '../rows'
import { FieldRefusal, together } from './edit'
import { historyOf, perform, redo, undo, UNDO_LIMIT } from './history'
import { setField } from './records'

const start = historyOf(campaignFor({}))
const setting = (field, value) => setField({ list: 'characters', id: 'lead' }, [field], value, `set ${field}`)
const poolIn = ({ campaign }) => campaign.characters.byId.get('lead').ppe

test('with nothing to undo or redo, nothing changes', () => {
  expect([undo(start), redo(start)]).toEqual([start, start])
})

test('a new edit forgets what could be redone', () => {
  expect(poolIn(redo(perform(undo(perform(start, setting('ppe', 1))), setting('ppe', 2))))).toBe(2)
})

test('an edit that changes nothing is no step, and forgets nothing', () => {
  const history = perform(undo(perform(start, setting('ppe', 1))), setting('ppe', 100))
  expect([history.past, poolIn(redo(history))]).toEqual([[], 1])
})

test('two gestures are two steps', () => {
  const type = (history, values, gesture = Symbol('typing')) =>
    values.reduce((before, value) => perform(before, setting('ppe', value), gesture), history)
  const history = type(type(start, [2, 25, 250]), [3, 30])
  expect([history, undo(history), undo(undo(history))].map(poolIn)).toEqual([30, 250, 100])
})

test('edits made together are one step', () => {
  const history = perform(start, together('promote', setting('ppe', 1), setting('level', 9)))
  expect([history.past.map(({ label }) => label), undo(history).campaign]).toEqual([['promote'], start.campaign])
})

test('only the oldest steps are forgotten at the limit', () => {
  let history = start
  for (let ppe = 1; ppe <= UNDO_LIMIT + 2; ppe++) history = perform(history, setting('ppe', ppe))
  while (history.past.length > 0) history = undo(history)
  expect(poolIn(history)).toBe(2)
})

test.each([
  ['level', 0, 'The level must be at least 1'],
  ['count', 100_001, 'the limit is 100,000'],
  ['ppe', '2D', 'The ppe cannot be read'],
  ['name', ' ', 'must not be blank'],
])('an edit that sets %s to %j is refused, since no file could hold it', (field, value, message) => {
  expect(() => perform(start, setting(field, value))).toThrow(FieldRefusal)
  expect(() => perform(start, setting(field, value))).toThrow(message)
})

test('an edit to one record saves that row alone', () => {
  const { campaign, changed } = perform(start, setting('ppe', 1))
  expect(changesTo(campaign, changed)).toMatchObject({ head: undefined, orders: [], rows: [{ id: 'lead' }] })
})
