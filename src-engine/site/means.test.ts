import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { ANN, BO, campaignOfSite, DOOR, setupIn } from '../testing/sites'
import { addTouch, meansFor } from './means'
import { scriptsOf } from './scripts'

const AXE = { id: 'axe', name: 'Axe', kind: 'item', role: 'weapon', carriedBy: 'ann' }
const campaign = campaignOfSite({ things: [DOOR, ANN, BO, AXE] })
const { site, things } = setupIn(campaign)
const [, ann, bo] = things

test('T2: a blow is its victim touching the weapon, and a pole is given to one who has none', () => {
  const outcomes = meansFor([ann], things).map((means) => {
    const after = setupIn(applyEdit(campaign, addTouch(site, scriptsOf(site)[0], [ann], means, 'bo')).campaign).site
    return [means.label, ...after.steps[0].by, after.steps[0].touches, after.things[4]?.carriedBy]
  })
  expect(outcomes).toEqual([
    ['A hand', 'ann', 'bo', undefined],
    ['Axe', 'axe', 'bo', undefined],
    ['A pole', 'pole', 'bo', 'ann'],
    ['An arrow', 'arrow', 'bo', 'ann'],
    ['A blow with Axe', 'bo', 'axe', undefined],
  ])
})

test('several touch only by hand', () => {
  expect(meansFor([ann, bo], things).map(({ kind }) => kind)).toEqual(['hand'])
})
