// Typed phrases are forgiving.
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { cited } from '../../testing/campaigns'
import { anyText, soundSymbols } from '../../testing/random-phrases'
import { read } from '../../testing/wards'
import { textOf } from '../../rules/ward-symbols'

const readsAs = (text, canonical) => expect(read(text)).toMatchObject({ canonical, problems: [] })

describe('spellings', () => {
  test.each([' ', '   ', '\t', '\n', '-', '‐', '‑', '–', '—', '−', '_', '+', ',', ':', '/', ' + ', ', '])(
    '%j parts symbols',
    (gap) => {
      readsAs(['protection', 'from', 'burning', 'pain', '2', 'power'].join(gap), 'protection-from burning-pain 2 power')
    },
  )

  test.each([
    ['INFLICT Fire PoWeR', 'inflict fire power'],
    ['inflict fire area affect', 'inflict fire area-of-effect'],
    ['inflict fire area effect', 'inflict fire area-of-effect'],
    ['inflict fire AoE', 'inflict fire area-of-effect'],
    ['inflict fire perminent', 'inflict fire permanence'],
    ['inflict fire permanance', 'inflict fire permanence'],
    ['PBI fire', 'protection-by-infliction fire'],
    ['Alarm: Silent', 'silent-alarm'],
    ['Alarm: Sound', 'sound-alarm'],
    ['Alarm: Trigger', 'trigger-alarm'],
    ['Alarm: Magic', 'magic-alarm'],
    ['trigger', 'trigger-alarm'],
    ['magic trigger', 'magic-alarm'],
    ['inflict magic', 'inflict magic'],
    ['PBI sleep #2', 'protection-by-infliction sleep 2'],
    ['PBI sleep two', 'protection-by-infliction sleep 2'],
    ['PBI sleep ninety-nine', 'protection-by-infliction sleep 99'],
    ['PBI Mystic Energy Drain', 'protection-by-infliction mystic-energy-drain'],
  ])('"%s" reads as "%s"', readsAs)

  test.each([
    ['fire inflict', 'inflict fire'],
    ['inflict fire permanence aoe power', 'inflict fire power area-of-effect permanence'],
    ['"Bo" 2 silent alarm', 'silent-alarm 2 except "Bo"'],
    ['trigger only "Cass" except "Bo"', 'trigger-alarm except "Bo" only "Cass"'],
  ])('"%s" is put in order, with a note', (text, canonical) => {
    expect([read(text).canonical, cited(read(text).problems)]).toEqual([canonical, ['note W1']])
  })

  test.each([
    ['inflict slep', 'sleep', 'inflict sleep'],
    ['inflcit fire', 'inflict', 'inflict fire'],
    ['inflict fire powr', 'power', 'inflict fire power'],
    ['inflict myst', 'mystic-energy-drain', 'inflict mystic-energy-drain'],
  ])('"%s" is an error that suggests %s', (text, meant, mended) => {
    const [{ severity, message, fix }] = read(text).problems
    expect([severity, message, textOf(fix.symbols)]).toEqual(['error', expect.stringContaining(`"${meant}"?`), mended])
  })

  test.each(['', 'fire power', '"Bo"', 'alarm'])('the action missing from "%s" is asked for, never guessed', (text) => {
    const { action, problems } = read(text)
    expect(action).toBeUndefined()
    expect(problems[0]).toMatchObject({ rule: 'W1', severity: 'error', message: expect.stringContaining('?') })
  })
})

describe('W9: names', () => {
  test.each([
    ['"Ann Rook"', ['Ann Rook'], []],
    ['except “Ann Rook”', ['Ann Rook'], []],
    ["except 'Ann' ‘Bo’", ['Ann', 'Bo'], []],
    ['EXCEPT "Ann", "Bo" and "Cy" ONLY: "Di" "Ed"', ['Ann', 'Bo', 'Cy'], ['Di', 'Ed']],
    [`except "D'Arcy" “O’Neil” 'L'Estrange'`, ["D'Arcy", 'O’Neil', "L'Estrange"], []],
    [String.raw`except "Bo \"Red\" Tam"`, ['Bo "Red" Tam'], []],
    ['only "Éowyn Ñúñez"', [], ['Éowyn Ñúñez']],
    ['only «Баба-Яга» „Кощей“', [], ['Баба-Яга', 'Кощей']],
    ['except "Power, only 2: fire"', ['Power, only 2: fire'], []],
    ['except "Яга" "ЯГА"', ['Яга'], []],
  ])('%s gives %j under except and %j under only', (names, except, only) => {
    expect(read(`silent-alarm ${names}`)).toMatchObject({ except, only, problems: [] })
  })

  test.each([
    ['except', 'needs a true name'],
    ['only power', 'needs a true name'],
    ['except "Ann', 'never closed'],
    ['except " "', 'no name'],
  ])('%s is an error: %s', (names, why) => {
    expect(read(`silent-alarm ${names}`).problems).toMatchObject([
      { rule: 'W9', severity: 'error', message: expect.stringContaining(why) },
    ])
  })
})

describe('any phrase', () => {
  test('its symbols, written out, read back as themselves', () => {
    fc.assert(
      fc.property(soundSymbols, (symbols) => {
        expect(read(textOf(symbols))).toMatchObject({ symbols, canonical: textOf(symbols), problems: [] })
      }),
      { numRuns: 500 },
    )
  })

  test('its parts may be typed in any order', () => {
    const shuffled = soundSymbols.chain((symbols) =>
      fc.tuple(fc.constant(symbols), fc.shuffledSubarray(symbols, { minLength: symbols.length })),
    )
    fc.assert(
      fc.property(shuffled, ([symbols, typed]) => {
        expect(new Set(read(textOf(typed)).symbols)).toEqual(new Set(symbols))
      }),
      { numRuns: 500 },
    )
  })

  test('any text gives either problems or a canonical text that reads back as itself, and never a throw', () => {
    fc.assert(
      fc.property(anyText, fc.boolean(), (text, powerWidensArea) => {
        const { problems, ...phrase } = read(text, { powerWidensArea })
        if (problems.some(({ severity }) => severity === 'error')) return
        expect(phrase.action).toBeDefined()
        expect(read(phrase.canonical, { powerWidensArea })).toEqual({ ...phrase, problems: [] })
      }),
      { numRuns: 3000 },
    )
  })
})
