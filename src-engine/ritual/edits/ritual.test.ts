import { expect, test } from 'vitest'
import { sourceAt } from '../../campaign/campaign'
import { applyEdit } from '../../campaign/edits/edit'
import { remove } from '../../campaign/edits/records'
import { who } from '../../testing/play'
import { campaignFor, folk, gives, joins, mage, riteIn, SLAIN } from '../../testing/rituals'
import { relink, setHeads, setLeader, setPledge, tidy } from './ritual'

const campaign = campaignFor({
  people: [mage('relay', 50), folk('ann', 9), folk('mob', 3, { count: 10 }), mage('bo', 5)],
  links: [joins('relay'), gives('ann', 'relay', { pledge: 4 }), joins('mob')],
  present: ['bo'],
  threats: [{ round: 1, remove: 'relay' }],
})

const tokenOf = (id, index, heads = 1) => ({ source: sourceAt(campaign, id), heads, index })
const [RELAY, ANN, BO, LEAD] = [tokenOf('relay', 0), tokenOf('ann', 1), tokenOf('bo'), tokenOf('lead')]
const mob = (heads, index = 2) => tokenOf('mob', index, heads)
const to = (receiver, terms) => ({ to: receiver, sacrifice: false, ...terms })

const linking = (token, destination) => relink('rite', 'link', (links) => links.move(token, destination))
const leave = (token) => relink('rite', 'remove', (links) => links.remove(token))
const move = (token, at) => relink('rite', 'move', (links) => links.placeAt(token, at))
const after = (...edits) => riteIn(edits.reduce((before, edit) => applyEdit(before, edit).campaign, campaign))

/** "mob×3>lead" for three heads, "=4" for a pledge and "†" for a sacrifice; then, after a bar, those who stand aside. */
function sketch({ links, present }) {
  const drawn = links.map(({ from, to, count, pledge, sacrifice }) =>
    [from, count && `×${count}`, sacrifice ? '†' : '', `>${to}`, pledge && `=${pledge}`].join(''),
  )
  return [...drawn, '|', ...present].join(' ')
}

test.each([
  [
    'one who is linked no longer stands aside',
    [linking(BO, to('lead'))],
    'relay>ritual ann>relay=4 mob>ritual bo>lead |',
  ],
  [
    'a relinked person keeps his pledge, and is listed last',
    [linking(ANN, to('lead'))],
    'relay>ritual mob>ritual ann>lead=4 | bo',
  ],
  [
    'part of a crowd can be split off',
    [linking(mob(3), to('ritual', SLAIN))],
    'relay>ritual ann>relay=4 mob×7>ritual mob×3†>ritual | bo',
  ],
  [
    'the parts merge when they meet again',
    [linking(mob(3), to('lead')), linking(mob(3, 3), to('ritual'))],
    'relay>ritual ann>relay=4 mob>ritual | bo',
  ],
  ['a mage who stands aside keeps his donors', [linking(RELAY)], 'ann>relay=4 mob>ritual | bo relay'],
  ['the donors of a mage who leaves stand aside', [leave(RELAY)], 'mob>ritual | bo ann'],
  [
    'heads that a link gives up stand aside',
    [setHeads('rite', mob(10), 6)],
    'relay>ritual ann>relay=4 mob×6>ritual | bo mob',
  ],
  [
    'and are taken back',
    [setHeads('rite', mob(10), 6), setHeads('rite', mob(10), undefined)],
    'relay>ritual ann>relay=4 mob>ritual | bo',
  ],
  ['a pledge can be lifted', [setPledge('rite', ANN, undefined)], 'relay>ritual ann>relay mob>ritual | bo'],
  [
    "the leader's pledge is one link of his own",
    [setPledge('rite', LEAD, 9), setPledge('rite', LEAD, 8)],
    'relay>ritual ann>relay=4 mob>ritual lead>ritual=8 | bo',
  ],
  [
    'which goes when it is lifted',
    [setPledge('rite', LEAD, 9), setPledge('rite', LEAD, undefined)],
    'relay>ritual ann>relay=4 mob>ritual | bo',
  ],
  [
    'a new leader keeps his donors, and the old one joins the circle',
    [setLeader('rite', who(campaign, 'relay'))],
    'ann>relay=4 mob>ritual lead>ritual | bo',
  ],
  ['even from aside', [setLeader('rite', who(campaign, 'bo'))], 'relay>ritual ann>relay=4 mob>ritual lead>ritual |'],
])('%s', (_, edits, result) => expect(sketch(after(...edits))).toBe(result))

test('one who leaves takes the threats against him, and the lead if he had it', () => {
  expect(after(leave(RELAY)).threats).toEqual([])
  expect(after(leave(LEAD)).leader).toBeUndefined()
})

test('tidying forgets where tokens were moved, and nothing else', () => {
  const moves = [move(ANN, [1, 2]), move(BO, [3, 4])]
  expect(after(...moves)).toMatchObject({ links: [{}, { at: [1, 2] }, {}], spots: [{ id: 'bo', at: [3, 4] }] })
  expect(after(...moves, tidy('rite'))).toEqual(riteIn(campaign))
})

test('the donors of a mage who is deleted stand aside, as they do when he leaves', () => {
  const campaign = campaignFor({
    people: [mage('relay', 3), folk('ann', 3)],
    links: [joins('relay'), gives('ann', 'relay')],
  })
  expect(riteIn(applyEdit(campaign, remove(campaign, 'characters', 'relay')).campaign).present).toEqual(['ann'])
})

test("removing the leader's stray link to a mage leaves him the leader", () => {
  const campaign = campaignFor({ people: [mage('relay', 3)], links: [gives('lead', 'relay')] })
  const edit = leave(tokenOf('lead', 0))
  expect(riteIn(applyEdit(campaign, edit).campaign).leader).toBe('lead')
})
