import { expect, test } from 'vitest'
import { applyEdit } from '../campaign/edits/edit'
import { resolveRules } from '../rules/rules'
import { campaignWith } from '../testing/campaigns'
import { setMaterial } from './materials'

test.each([
  ['bone-or-organ', 200],
  ['gem', 70],
  [undefined, 90],
])('F1: a fetish that holds 70 of 90 and is made of %s has room for %i', (material, capacity) => {
  const before = campaignWith({ fetishes: [{ id: 'jar', capacity: 90, stored: 70 }] })
  const { fetishes } = applyEdit(before, setMaterial('jar', material, resolveRules())).campaign
  expect(fetishes.byId.get('jar').capacity).toBe(capacity)
})
