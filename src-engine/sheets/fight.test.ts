import { expect, test } from 'vitest'
import { resolveRules } from '../rules/rules'
import { person } from '../testing/campaigns'
import { campaignFor, joins, mage, planFor, setupIn } from '../testing/rituals'
import { fetishesIn, leaderFigures, lengthText, troubleOutcomes } from './fight'

const rules = resolveRules()

test('the leader has his level, what he holds, his patron and his M.E. check', () => {
  expect(leaderFigures(person({ level: 9, ppe: 180 }), rules)).toEqual({
    Level: '9',
    'P.P.E.': '180',
    Patron: 'None',
    'M.E. check': '50%',
  })
  const granted = { patron: 'The Owl', ppe: 40 }
  expect(
    leaderFigures(person({ ppe: 180, current: 200, granted, meCheck: 0.65, hitPoints: 30, mega: true }), rules),
  ).toMatchObject({ 'P.P.E.': '200 (pool 180)', Patron: 'The Owl: 40 P.P.E.', 'M.E. check': '65%', 'M.D.C.': '30' })
})

test.each([
  [{}, ['Interrupted', 'Interrupted on D100 over 50', 'Interrupted']],
  [{ arms: 4, meCheck: 0.65 }, ['Interrupted', 'Interrupted on D100 over 65', 'Interrupted on D100 over 65']],
  [{ meCheck: 1 }, ['Interrupted', 'Keeps going', 'Interrupted']],
])('a hit, a dodge and a parry by %o', (fields, outcomes) => {
  expect(Object.values(troubleOutcomes(person(fields), rules))).toEqual(outcomes)
})

test('only a ritual above level 10 has a roll for its length', () => {
  expect(lengthText(planFor({}))).toBe('It lasts 10 minutes, with no roll: 40 rounds.')
  expect(lengthText(planFor({ gate: { level: 11 } }))).toBe(
    'As it begins, roll 1D4×10+15 for its length: 25, 35, 45 or 55 minutes, which is 100, 140, 180 or 220 rounds.',
  )
})

test('each fetish on the scene has its contents and its locks, of which a stranger faces the lowest', () => {
  const campaign = campaignFor({
    people: [mage('absent', 10)],
    fetishes: [
      { id: 'skull', capacity: 150, stored: 110, locks: [{ by: 'absent', dc: 25 }, { dc: 20 }] },
      { id: 'beads', capacity: 40 },
      { id: 'elsewhere', capacity: 5 },
    ],
    links: [joins('skull')],
    present: ['beads'],
  })
  expect(fetishesIn(setupIn(campaign), campaign)).toEqual([
    {
      name: 'skull',
      contents: '110 of 150 P.P.E.',
      locks: 'Locked by absent (DC 25) and a stranger (DC 20). Any other mage needs 20 on Spellcraft.',
    },
    { name: 'beads', contents: '0 of 40 P.P.E.', locks: 'Not locked: any mage may draw on it.' },
  ])
})
