import { expect, test, vi } from 'vitest'
import { applyEdit } from '#engine/campaign/edits/edit'
import { campaignFor, folk, joins, verdictIn } from '#engine/testing/rituals'
import { withEdits, withoutEdits } from './fixes'

test('problems cross from a worker with their labels, and are found again only for the fix that is clicked', () => {
  const people = [folk('ann', 5, { willing: false }), folk('bob', 7, { willing: false })]
  const campaign = campaignFor({ people, links: [joins('ann'), joins('bob')] })
  const find = vi.fn(() => verdictIn(campaign).problems)
  const problems = withEdits(structuredClone(withoutEdits(verdictIn(campaign).problems)), find)
  expect(problems).toMatchObject([0, 1].map((link) => ({ link, fix: { label: 'Mark as willing' } })))
  expect(find).not.toHaveBeenCalled()

  const edit = problems[1].fix.edit()
  expect([edit.label, verdictIn(applyEdit(campaign, edit).campaign).available.value]).toEqual(['mark as willing', 107])
})
