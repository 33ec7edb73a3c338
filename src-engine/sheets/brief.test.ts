import { expect, test } from 'vitest'
import { campaignWith } from '../testing/campaigns'
import { briefsFor } from './brief'

function briefsOf(wards, rules) {
  const campaign = campaignWith({
    rules,
    characters: [
      { id: 'quill', name: 'Quill', level: 5 },
      { id: 'widow', name: 'The Widow', trueName: 'Ysolde Crane' },
      ...['Ann Rook', 'Bo'].map((trueName) => ({ id: trueName, trueName })),
    ],
    sites: [
      {
        id: 'keep',
        rooms: [{ id: 'hall', name: 'The hall', outline: [[0, 0], [9, 0], [0, 9]] }], // prettier-ignore
        things: [
          { id: 'door', name: 'Door', kind: 'place' },
          { id: 'cat', name: 'Cat', kind: 'creature' },
        ],
        wards: wards.map((ward) => ({ on: 'door', maker: 'quill', ...ward })),
      },
    ],
  })
  return briefsFor(campaign, { sites: ['keep'], hasLibrary: false })
}

const factsOf = ({ facts }) => Object.fromEntries(facts.map(({ label, value }) => [label, value]))

test('a ward is told with its level and power multiplied out, and only the names that work', () => {
  const phrase = 'pbi burning-pain power aoe except "Ann Rook" "Nobody" only "Bo" "Ann Rook"'
  const [brief] = briefsOf([{ id: 'a', phrase, room: 'hall', exempt: ['cat'], carved: true, hidden: true }])
  expect(brief).toMatchObject({ save: 15, making: 'Quill, level 5 · carved · hidden' })
  expect(factsOf(brief)).toEqual({
    'Set off by': 'Only the touch of Bo',
    Radius: '50 ft, inside The hall',
    Damage: '2D4 a round for 20 rounds (sample)',
    Penalties: '−6 to strike (sample)',
    Duration: '5 min (sample)',
    Safe: 'Quill and Ann Rook',
    'Passes over': 'Cat',
  })
})

test('T2, T5: a sequence is in order, and an attached ward is no part of it', () => {
  const briefs = briefsOf([
    { id: 'last', phrase: 'pbi blue 7' },
    { id: 'dye', phrase: 'pbi red 5' },
    { id: 'first', phrase: 'magic-alarm 3', fires: 'dye' },
  ])
  expect(briefs.map((brief) => [brief.name, factsOf(brief).Order, factsOf(brief)['Set off by']])).toEqual([
    ['first', '1 of 2', 'The touch of any thing with mystic energy'],
    ['dye', undefined, 'first'],
    ['last', '2 of 2, after first', 'Any touch'],
  ])
  expect(factsOf(briefs[0]).Fires).toBe('dye, on Door')
})

test('W9: a ward with only names is set off by them alone, and says whose they are', () => {
  const [brief] = briefsOf([{ id: 'a', phrase: 'PBI death power only "Ysolde Crane"' }])
  expect(brief.gist).toMatch(/^Only Ysolde Crane \(the true name of The Widow\) can set it off\./)
  expect(factsOf(brief)['Set off by']).toBe('Only the touch of Ysolde Crane')
})

test.each([
  [{ state: 'drawn' }, ['Once all are empowered, 1 of 2', '1 of 1, while a is only drawn']],
  [{ state: 'spent' }, [undefined, '1 of 1']],
  [{ phrase: 'pbi 1' }, [undefined, '1 of 1']],
  [{ phrase: 'pbi blue 1 permanence', hasFired: true }, [undefined, '1 of 1']],
])('T2: a first ward with %j holds nothing up, on paper as in play', (first, orders) => {
  const briefs = briefsOf([
    { id: 'a', phrase: 'pbi blue 1', ...first },
    { id: 'b', phrase: 'pbi red 2' },
  ])
  expect(briefs.map((brief) => factsOf(brief).Order)).toEqual(orders)
})

test('T5: a trigger says so if its attached ward would not follow', () => {
  const [latch] = briefsOf([
    { id: 'latch', phrase: 'trigger', fires: 'dye' },
    { id: 'dye', phrase: 'pbi red', state: 'drawn' },
  ])
  expect(factsOf(latch).Fires).toBe('dye, on Door (only drawn)')
})

test('T2: a number used again is a problem on the later ward', () => {
  const briefs = briefsOf(['a', 'b'].map((id) => ({ id, phrase: 'pbi blue 1' })))
  expect(briefs.map(({ problems }) => problems)).toEqual([[], [expect.stringMatching(/^T2: /)]])
})

test('W8: a permanent inflict is still spent, since it is the effect that stays', () => {
  const briefs = briefsOf(['inflict', 'pbi'].map((id) => ({ id, phrase: `${id} blue permanence` })))
  expect(briefs.map(({ isPermanent }) => isPermanent)).toEqual([false, true])
})

test('distances follow the units of the campaign', () => {
  const [brief] = briefsOf([{ id: 'a', phrase: 'sound-alarm aoe' }], { units: 'metres' })
  expect([factsOf(brief).Radius, brief.gist]).toEqual(['15.2 m', expect.stringContaining('within 15.2 metres')])
})
