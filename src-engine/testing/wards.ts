// One ward, made by "maker" (named Quill, and truly Hesper), on one thing. Ann, whose true name is Ann Rook, looks on.
import { resolveRules } from '../rules/rules'
import { judgeWard } from '../ward/verdict'
import { STARTER_EFFECTS } from '../ward/effects'
import { readPhrase } from '../ward/phrase/grammar'
import { campaignWith } from './campaigns'

/** Each fix gives the symbols that it would write. */
export const read = (text, rules) =>
  readPhrase(text, STARTER_EFFECTS, resolveRules(rules), (label, symbols) => ({ label, symbols }))

export function campaignOfWard(phrase, scene = {}) {
  const { level = 1, on = { kind: 'place', name: 'Door' }, ward, others = [], people = [], effects, rules } = scene
  return campaignWith({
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
}

export function wardIn(campaign) {
  const site = campaign.sites.byId.get('site')
  return judgeWard(campaign, { site, record: site.wards[0] })
}

export const setupFor = (phrase, scene) => wardIn(campaignOfWard(phrase, scene)).setup
export const verdictFor = (phrase, scene) => wardIn(campaignOfWard(phrase, scene)).verdict
