// One ward, made by "maker" (named Quill, and truly Hesper), on one thing. Ann, whose true name is Ann Rook, looks on.
import { resolveRules } from '../rules/rules'
import { appraise } from '../ward/appraisal'
import { STARTER_EFFECTS } from '../ward/effects'
import { readPhrase } from '../ward/phrase/grammar'
import { setUpWard } from '../ward/setup'
import { campaignWith } from './campaigns'

export const read = (text, rules) => readPhrase(text, STARTER_EFFECTS, resolveRules(rules))

export function setupFor(phrase, scene = {}) {
  const { level = 1, on = { kind: 'place', name: 'Door' }, ward, others = [], people = [], effects, rules } = scene
  const campaign = campaignWith({
    characters: [
      { id: 'maker', name: 'Quill', trueName: 'Hesper', level },
      { id: 'ann', name: 'Ann', trueName: 'Ann Rook' },
      ...people,
    ],
    effects,
    sites: [
      {
        id: 'site',
        rules,
        things: [{ id: 'bearer', ...on }],
        wards: [{ id: 'ward', phrase, maker: 'maker', ...ward }, ...others].map((each) => ({ on: 'bearer', ...each })),
      },
    ],
  })
  const site = campaign.sites.byId.get('site')
  return setUpWard(campaign, site, site.wards[0])
}

export const appraisalOf = (phrase, scene) => appraise(setupFor(phrase, scene))
