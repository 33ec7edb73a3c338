import { expect, test } from 'vitest'
import { setUpSite } from './setup'
import { campaignWith } from '../testing/campaigns'
import { expectSumsIn } from '../testing/sums'
import { billOf } from './bill'
import { daysText, ingredientText } from './bill-words'

const HOUR = 3600

function billFor(wards, quill = {}) {
  const campaign = campaignWith({
    characters: [{ id: 'quill', level: 6, pe: 12, ...quill }, { id: 'moss' }],
    effects: [{ id: 'rust', substance: 'iron filings' }],
    substances: { permanence: 'dragon bone', number: 'chalk' },
    sites: [
      {
        id: 'keep',
        things: [{ id: 'door', kind: 'place' }],
        wards: wards.map((ward, i) => ({ id: `w${i}`, on: 'door', maker: 'quill', ...ward })),
      },
    ],
  })
  return billOf(campaign, setUpSite(campaign, campaign.sites.byId.get('keep')).wards)
}

test("W11, W12: a maker's wards are added up, each drawn or carved as it is marked", () => {
  const [bill] = billFor([
    { phrase: 'pbi rust 1 power "Ann" "Bo"', state: 'drawn' },
    { phrase: 'pbi rust 2 permanence', carved: true },
    { phrase: 'silent only "Cy"', state: 'spent' },
  ])
  expect(bill).toMatchObject({
    activations: { value: 3 },
    dailyLimit: { value: 24 },
    days: 1,
    waiting: 1,
    ppe: { value: 8 + 23 + 1 },
    time: { value: 6 * 15 + (3 * 3 + 120) * HOUR + 2 * 15 },
    timeToDraw: { value: 11 * 15 + 120 * HOUR },
    timeToCarve: { value: (11 * 3 + 120) * HOUR },
    silver: { value: 3 },
  })
  expect(
    bill.ingredients.map((ingredient) => [ingredient.count, ingredient.symbol, ingredientText(ingredient)]),
  ).toEqual([
    [1, 'permanence', 'dragon bone (very rare)'],
    [1, 'power', 'special components'],
    [2, 'protection by infliction', ''],
    [2, 'rust', 'iron filings'],
    [2, 'number', 'chalk'],
    [1, 'silent alarm', ''],
  ])
  expect(expectSumsIn(bill)).toBeGreaterThanOrEqual(7)
})

test.each([
  [24, 12, '1 day'],
  [25, 12, '2 days'],
  [1, 0, 'Never: no P.E.'],
])('W11: %d wards by a maker of level 6 and P.E. %d take: %s', (length, pe, days) => {
  expect(daysText(billFor(Array(length).fill({ phrase: 'silent' }), { pe })[0])).toBe(days)
})

test('each maker has his own bill, and so have the wards with none', () => {
  const bills = billFor(['quill', 'moss', undefined, 'quill'].map((maker) => ({ phrase: 'silent', maker })))
  expect(bills.map((bill) => [bill.maker?.id, bill.activations.value, daysText(bill)])).toEqual([
    ['quill', 2, '1 day'],
    ['moss', 1, '1 day'],
    [undefined, 1, 'Needs a maker'],
  ])
})

test('a ward that breaks a rule costs nothing, and keeps its line to say so', () => {
  const [{ ppe, ingredients }] = billFor([{ phrase: 'silent 1' }, { phrase: 'sound 1 power' }, { phrase: 'inflict' }])
  expect(ppe.lines.map(({ amount, reason }) => [amount, Boolean(reason)])).toEqual([
    [2, false],
    [0, true],
    [0, true],
  ])
  expect(ingredients.map(({ symbol }) => symbol)).toEqual(['silent alarm', 'number'])
})
