import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Refusal } from '../../base/refusal'
import { fileWith } from '../../testing/campaigns'
import { anyCampaign } from '../../testing/random-campaigns'
import { folk, gives, listsFor, mage, verdictIn } from '../../testing/rituals'
import { applyEdit, patched } from '../edits/edit'
import { remove } from '../edits/records'
import { sampleCampaign } from '../starter'
import { readCampaign, writeCampaign } from './campaign-file'

/** The stamp is on line 1, so these lines begin at line 2. */
const fileOf = (...lines) => ['{ "format": "leywright", "version": 1,', ...lines, '}'].join('\n')

/** Ann is on line 3, and these fields of Bo's are on line 5. */
const withBo = (fields) => fileOf('"characters": [', '{ "id": "ann" },', '{ "id": "bo",', fields, '}]')

/** These fields of a ritual, or a site, are on line 4. */
const withRitual = (fields) =>
  fileOf('"characters": [{ "id": "ann" }], "props": [{ "id": "gong" }],', '"rituals": [{ "id": "rite",', fields, '}]')
const withSite = (fields) =>
  fileOf(
    '"sites": [{ "id": "inn", "things": [{ "id": "bed", "kind": "item" }] },',
    '{ "id": "vault", "things": [{ "id": "door", "kind": "place" }],',
    fields,
    '}]',
  )

function refusalOf(text) {
  try {
    readCampaign(text)
  } catch (thrown) {
    expect(thrown).toBeInstanceOf(Refusal)
    expect(thrown.message).not.toMatch(/[\r\n]/)
    return thrown.message
  }
}

describe('reading', () => {
  test('what is left out takes its default, and a name its id', () => {
    const { characters, rituals } = readCampaign(withBo('"mage": true'))
    expect(rituals.order).toEqual([])
    expect(characters.byId.get('ann')).toMatchObject({
      ...{ name: 'ann', level: 1, mage: false, ppe: '2D6', age: 'adult', count: 1, willing: true },
      ...{ spellStrength: 12, saveBonus: 0, pe: 10, spellcraft: 0 },
      arts: { pull: true, ley: true, force: false, store: false },
      implants: { minor: 0, major: 0 },
      armor: { insulating: 0, powered: false },
    })
  })

  test('comments, trailing commas and loosely typed choices are forgiven', () => {
    const { rituals } = readCampaign(withRitual('/* soon */ "sky": { "eclipse": "Total Solar", }, // at last'))
    expect(rituals.byId.get('rite').sky).toEqual({ eclipse: 'total-solar' })
  })

  test('any campaign that is written reads back the same', () => {
    fc.assert(
      fc.property(anyCampaign, (campaign) => {
        const text = writeCampaign(campaign)
        expect(readCampaign(text)).toStrictEqual(campaign)
      }),
      { numRuns: 60, examples: [[sampleCampaign()]] },
    )
  })
})

describe('a refusal names the line and the cause', () => {
  test.each([
    ['a missing comma', withBo('"level": 2 "mage": true'), 5, 'not valid JSON (comma expected at'],
    ['an unquoted word', withBo('"age": child'), 5, 'not valid JSON (invalid symbol at "child")'],
    ["a word processor's quotes", withBo('"age": “child”'), 5, 'at "“child”"'],
    ['a file cut short', withBo('"level": 2').slice(0, -5), 5, 'the file ends too soon'],
    ['an empty file', '', 1, 'the file ends too soon'],
    ['a field given twice', withBo('"id": "cy"'), 5, '"id" is given twice'],
    ['a misspelt field', withBo('"levle": 2'), 5, 'characters[1].levle is not a known field. Did you mean "level"?'],
    [
      'a misspelt field that is required',
      fileOf('"spells": [{ "id": "a", "level": 1,', '"cots": 5 }]'),
      3,
      'Did you mean "cost"?',
    ],
    ['a misspelt list', fileOf('"ritauls": []'), 2, 'Did you mean "rituals"?'],
    ['a missing field', fileOf('"spells": [', '{ "id": "a", "level": 1 }]'), 3, 'spells[0].cost is missing'],
    ['text for a number', withBo('"level": "two"'), 5, 'characters[1].level must be a whole number (found "two")'],
    ['a fraction', withBo('"level": 2.5'), 5, 'must be a whole number (found 2.5)'],
    ['null for a flag', withBo('"mage": null'), 5, 'must be true or false (found null)'],
    ['text for a list', withBo('"knows": "gate"'), 5, 'must be a list'],
    ['an unknown choice', withBo('"age": "elder"'), 5, 'must be "adult", "child" or "infant"'],
    ['bad dice', withBo('"ppe": "2D6+lots"'), 5, 'at "lots"'],
    ['a threat that does nothing', withRitual('"threats": [{ "round": 1 }]'), 4, 'either "interrupt" or "remove"'],
    [
      'a repeated id',
      fileOf('"props": [{ "id": "a" },', '{ "id": "a" }]'),
      3,
      'props[1].id is "a", and so is props[0].id',
    ],
    [
      "a prop with a person's id",
      fileOf('"characters": [{ "id": "a" }],', '"props": [{ "id": "a" }]'),
      3,
      'and so is characters[0].id',
    ],
    [
      'a repeated ward',
      withSite('"wards": [{ "id": "w", "on": "door" }, { "id": "w", "on": "door" }]'),
      4,
      'wards[1].id is "w"',
    ],
    ['a source called "ritual"', fileOf('"props": [{ "id": "ritual" }]'), 2, 'must not be "ritual"'],
    ['an unknown leader', withRitual('"leader": "anne"'), 4, 'no character has that id. Did you mean "ann"?'],
    ['an unknown spell', withBo('"knows": ["gate"]'), 5, 'knows[0] is "gate", but no spell has that id'],
    ['an unknown giver', withRitual('"links": [{ "from": "gog", "to": "ann" }]'), 4, 'Did you mean "gong"?'],
    ['a misspelt "ritual"', withRitual('"links": [{ "from": "ann", "to": "ritaul" }]'), 4, 'Did you mean "ritual"?'],
    ['a prop as receiver', withRitual('"links": [{ "from": "ann", "to": "gong" }]'), 4, 'no character has that id'],
    ["another site's thing", withSite('"wards": [{ "id": "w", "on": "bed" }]'), 4, 'no thing in this site has that id'],
    ['too great a crowd', withBo('"count": 100001'), 5, 'the limit is 100,000'],
    ['too many dice', withBo('"ppe": "10001D6"'), 5, 'the limit is 10,000'],
    ['too long a name', withBo(`"name": "${'o'.repeat(201)}"`), 5, 'the limit is 200'],
    [
      'too many threats',
      withRitual(`"threats": [${'{ "round": 1, "interrupt": 1 },'.repeat(101)}]`),
      4,
      'the limit is 100',
    ],
    ['too deep a nest', withBo(`"notes": ${'['.repeat(100_000)}`), 5, 'the limit is 32'],
    [
      'a fault in a file with Windows line ends',
      withBo('"level": 0').replaceAll('\n', '\r\n'),
      5,
      'must be at least 1',
    ],
  ])('%s', (_, text, line, cause) => {
    expect(refusalOf(text)).toMatch(new RegExp(`^line ${line}[:,]`))
    expect(refusalOf(text)).toContain(cause)
  })

  test('what is just at a limit is read', () => {
    expect(refusalOf(withBo(`"count": 100000, "ppe": "10000D6", "name": "${'o'.repeat(200)}"`))).toBeUndefined()
  })

  test('a newer version is refused as that, whatever else has changed in it', () => {
    expect(refusalOf('{ "format": "leywright", "version": 3, "covens": 7 }')).toMatch(
      /^line 1: version is 3: a newer Leywright/,
    )
  })

  test.each(['[]', 'null', '{}', '{ "format": "other", "version": 1 }'])('%s is no campaign at all', (text) => {
    expect(refusalOf(text)).toContain('not a Leywright campaign')
  })

  test('a file damaged anywhere is read or refused, and never crashes the reader', () => {
    const text = writeCampaign(sampleCampaign())
    const scrap = fc.constantFrom('', '"', '{', ']', ',', '-', '0', 'x', 'e999', 'null', '\\', '\n')
    fc.assert(
      fc.property(fc.noBias(fc.nat(text.length)), fc.nat(3), scrap, (at, cut, put) => {
        refusalOf(text.slice(0, at) + put + text.slice(at + cut))
      }),
    )
  })
})

describe.each(['__proto__', 'constructor', 'toString'])('%s', (id) => {
  test('is an id like any other', () => {
    const lists = listsFor({ people: [mage(id, 30), folk('ann', 5)], links: [gives('ann', id), gives(id, 'lead')] })
    const campaign = readCampaign(JSON.stringify(fileWith(lists)))
    expect(verdictIn(campaign).available.value).toBe(135)

    const { campaign: without, inverse } = applyEdit(campaign, remove(campaign, 'characters', id))
    expect(verdictIn(without).available.value).toBe(100)
    expect(readCampaign(writeCampaign(patched(without, inverse)))).toEqual(campaign)
  })

  test('is not found where nobody has it', () => {
    expect(refusalOf(withRitual(`"leader": "${id}"`))).toContain('no character has that id')
  })

  test('is no field, and changes no other object', () => {
    expect(refusalOf(withBo(`"${id}": { "mage": true }`))).toContain('is not a known field')
    expect({}.mage).toBeUndefined()
  })
})
