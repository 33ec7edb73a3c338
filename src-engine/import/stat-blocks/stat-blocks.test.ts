import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Refusal } from '../../base/refusal'
import { importingText } from '../../testing/imports'

const ILSE = { name: 'Ilse Marrow', level: 7, ppe: 214, pe: 16, mage: true }

describe('one mage reads the same, with nothing to check, when he is typed', () => {
  test.each(
    Object.entries({
      'on a forum sheet': `Player Name: Dana\nCharacter Name: Ilse Marrow\nAlias: The Heron\nRace: Human\nO.C.C.: Shifter\nXP Level: 7\nXP Points: 35,200\nNext Level @ XP: 50,001\n\nI.Q.: 14\nP.P.: 11\nP.E.: 16\nSpeed: 9\n\nP.P.E.: 214\nI.S.P.: 20\nAge: 41`,
      'as in a book': `Ilse Marrow\nAlignment: Aberrant.\nAttributes: I.Q. 14, M.E. 19, M.A. 9, P.S. 8, P.P. 11, P.E. 16, P.B. 10, Spd 9.\nHit Points: 44, S.D.C.: 20.\nP.P.E.: 214. She hoards it.\nExperience Level: 7th level Shifter.\nDisposition: Cold. She keeps a 2nd level\nthief as a servant, and a cat with P.P.E. 9.\nAllies: A level 12 dragon.`,
      'with labels sharing lines': `Name: Ilse Marrow   O.C.C.: Shifter   Level: 7\nP.P.: 11   P.E.: 16   P.P.E.: 214`,
      'with single spaces only': `Name: Ilse Marrow Alignment: Aberrant OCC: Shifter Lvl: 7 PP: 11 PE: 16 PPE: 214`,
      'with no colons': `Ilse Marrow\nShifter\nLevel 7\nIQ 14 ME 19 PP 11 PE 16 PB 10\nPPE 214`,
      'on one line': `Ilse Marrow, 7th level Shifter, P.E. 16, 214 P.P.E.`,
      'on one line with no commas': `Ilse Marrow Level: 7 Class: Shifter P.E.: 16 P.P.E.: 214`,
      'with her pool last': `Ilse Marrow - P.E. 16 - Lvl 7 Shifter 214 PPE`,
      'under her real name only': `Real Name: Ilse Marrow\nExperience Level: Seventh level shifter.\nP.E.: 16; P.P.E.: 214`,
      'with brackets': `Ilse Marrow (Lvl 7 Shifter) - PE 16, PPE 214`,
      'with bars': `Name: Ilse Marrow | OCC: Shifter | Level: 7 | P.E.: 16 | P.P.E. Base: 214`,
      'with slashes': `Ilse Marrow - Shifter\nLvl 7 / P.E. 16 / P.P.E. 214`,
      'with dashes and equals': `Name - Ilse Marrow\nO.C.C. – Shifter\nLevel = 7\nP.E. — 16\nP.P.E.=214`,
      'with dotted leaders': `Name: Ilse Marrow\nO.C.C.: Shifter\nLevel ..... 7\nP.E. ...... 16\nP.P.E. .... 214`,
      'with her level in words': `Ilse Marrow\nSeventh level Shifter\nP.E.: 16\nPermanent P.P.E. Base: two hundred and fourteen`,
      'with her level of experience': `Name: Ilse Marrow\nO.C.C.: Shifter\nLevel of Experience: Seventh\nP.E.: 16\nPotential Psychic Energy (P.P.E.): 214`,
      'with her level in her class': `Name: Ilse Marrow\nO.C.C.: Shifter (level 7)\nP. E.: 16\nP. P. E.: 214 points`,
      'with class and level under one label': `Name: Ilse Marrow\nO.C.C./Level: Shifter 7\nP.E.: 16\nP.P.E.: 214`,
      'in Markdown': `## Ilse Marrow\n\n- **O.C.C.:** Shifter\n- **Level:** 7\n\n### Attributes\n\n- **P.E.**: 16\n- **P.P.E.:** 214`,
      'in forum tags': `[b]Name:[/b] Ilse Marrow\n[b]O.C.C.:[/b] Shifter\n[b]Level:[/b] 7\n[b]P.E.:[/b] 16\n[b]P.P.E.:[/b] 214`,
      'under a title': `The Salt Road, session four\n\nIlse Marrow\nShifter O.C.C.\n\nLevel 7\nP.E. 16\n\nMagic\nP.P.E. 214`,
      'down two columns of cells': `Name\tIlse Marrow\nO.C.C.\tShifter\nLevel\t7\nP.E.\t16\nP.P.E.\t214`,
      'across a sheet of cells': `Name:\tIlse Marrow\tLevel:\t7\nO.C.C.:\tShifter\tP.P.E.:\t214\nP.E.:\t16`,
      'across cells with no colons': `Name\tIlse Marrow\tO.C.C.\tShifter\nLevel\t7\tP.E.\t16\nP.P.E.\t214`,
      'with attributes over their figures': `Name: Ilse Marrow\nO.C.C.: Shifter\nLevel: 7\nIQ  ME  PP  PE  PPE\n14  19  11  16  214`,
      'with each value under its label': `Name:\nIlse Marrow\nO.C.C.:\nShifter\nLevel\n7\nP.E.\n16\nP.P.E.:\n214`,
      'with other people’s figures about': `Name: Ilse Marrow\nO.C.C.: Shifter\nNext Level: 50,001\nTalisman P.P.E.: 50\nFamiliar's P.P.E.: 8\nStaff P.P.E.: 30\nLevel: 7\nP.E.: 16\nP.P.E.: 214\nP.P.E. Recovery: 10 an hour\n• See magic (minimum 20 P.P.E.)`,
      'in lower case': `name: Ilse Marrow\nocc: shifter\nlevel: seven\npe: 16\nppe: 214`,
    }),
  )('%s', (_how, text) => {
    expect(importingText(text)).toMatchObject({ records: [ILSE], remarks: [] })
  })
})

describe('several people are told apart', () => {
  const PAIR = [
    { name: 'Ilse Marrow', level: 7, ppe: 214 },
    { name: 'Dov', level: 2, ppe: 9, mage: false },
  ]
  test.each(
    Object.entries({
      'by their labelled names': `Name: Ilse Marrow\nLevel: 7\nPPE: 214\nName: Dov\nLevel: 2\nPPE: 9`,
      'by names that come second': `Level: 7\nName: Ilse Marrow\nPPE: 214\n\nLevel: 2\nName: Dov\nPPE: 9`,
      'by names that stand apart': `Name: Ilse Marrow\n\nLevel: 7\nPPE: 214\nName: Dov\n\nLevel: 2\nPPE: 9`,
      'by headings': `Ilse Marrow\nLevel 7\nPPE 214\n\nDov\nLevel 2\nPPE 9`,
      'by headings with no gap': `Ilse Marrow\nLevel 7\nPPE 214\nSkills: Prowl\nDov\nLevel 2\nPPE 9`,
      'by rules': `Ilse Marrow\n-----\nLevel 7\nPPE 214\n=====\nDov\n-----\nLevel 2\nPPE 9`,
      'by their lines': `1. Ilse Marrow, level 7, PPE 214\n2. Dov, level 2, PPE 9`,
      'by names with colons': `Ilse Marrow: level 7, PPE 214\nDov: 2nd level, 9 PPE`,
    }),
  )('%s', (_how, text) => {
    expect(importingText(text)).toMatchObject({ records: PAIR, remarks: [] })
  })

  test('and one never takes a figure from the next', () => {
    expect(importingText('Ilse Marrow\nLevel 7\n\nDov\nPPE 9')).toMatchObject({
      records: [
        { level: 7, ppe: '2D6' },
        { level: 1, ppe: 9 },
      ],
      remarks: ['warning: No P.P.E. is given, so it is 2D6.', 'warning: No level is given, so it is 1.'],
    })
  })
})

describe('a block', () => {
  const read = (lines) => importingText(`Name: Ilse\nLevel: 7\n${lines}`)

  test('gives her spells, and "Level 3:" over some of them is not her level', () => {
    const { records, remarks } = read(
      'P.P.E.: 214\nSpell Knowledge:\nLevel 1: Globe of Daylight (2), See\nAura (6)\nLevel Four: Fire Bolt (7) and Hex of Salt (9)',
    )
    expect(records).toMatchObject([{ level: 7, mage: true, knows: ['globe-of-daylight', 'see-aura', 'fire-bolt'] }])
    expect(remarks).toEqual(['warning: The campaign has no spell called "Hex of Salt (9)", so it was left out.'])
  })

  test('may give whole levels of spells, or one spell a line', () => {
    expect(read('PPE: 9\nMagic Knowledge: Knows all spells from levels 1-2, plus Banishment (65).')).toMatchObject({
      records: [{ knows: ['globe-of-daylight', 'see-aura', 'levitation', 'banishment'] }],
      remarks: [],
    })
    expect(read('Spells\nAgony\nMetamorphosis: Superior\nLocate\nPPE: 9').records).toMatchObject([
      { ppe: 9, knows: ['agony', 'metamorphosis-superior', 'locate'] },
    ])
  })

  test('gives her save against magic, unless two bonuses may or may not add up', () => {
    expect(read('PPE: 9\nP.E.: 18 (+2 vs magic)')).toMatchObject({ records: [{ pe: 18, saveBonus: 2 }], remarks: [] })
    expect(read('Bonuses: +1 to strike, +4 to save vs poison and magic').records).toMatchObject([{ saveBonus: 4 }])
    expect(read('P.E.: 18 (+2 vs magic)\nSave vs Magic: +5').records).toMatchObject([{ saveBonus: 5 }])
    expect(read('PPE: 9\nP.E.: 18 (+2 vs magic)\nBonuses: +3 to save vs magic')).toMatchObject({
      records: [{ saveBonus: 0 }],
      remarks: [expect.stringContaining('+2 and +3 may or may not add up')],
    })
  })

  test('with two pools gives the base, and says which was passed over', () => {
    expect(read('P.P.E.: 90\nP.P.E. Base: 214')).toMatchObject({
      records: [{ ppe: 214 }],
      remarks: ['warning: P.P.E. "90", on line 3, was passed over for "214".'],
    })
  })

  test('with two classes says that only the first level was read', () => {
    expect(importingText('Ilse\nPPE: 9\nExperience: 7th level Shifter and 3rd level Scholar')).toMatchObject({
      records: [{ level: 7, mage: true }],
      remarks: [expect.stringContaining('"3rd Scholar", on line 3, was passed over')],
    })
  })

  test('keeps what she holds now apart from her pool', () => {
    for (const lines of [
      'PPE: 214\nCurrent PPE: 90',
      'P.P.E. (current): 90\nP.P.E. (max): 214',
      'PPE: 214 (current: 90)',
      'PPE 90 of 214',
    ])
      expect(read(lines), lines).toMatchObject({ records: [{ ppe: 214, current: 90 }], remarks: [] })
  })

  test('of a monster has dice, with P.E. added where that is a number', () => {
    expect(read('P.E. 14\nP.P.E.: 2D4x10 + P.E. attribute number.').records).toMatchObject([{ ppe: '2D4x10+14' }])
    expect(read('P.E. 3D6\nP.P.E.: 2D4x10 + P.E.').remarks.at(-1)).toContain(
      'adds P.E., which is not given as a number',
    )
  })

  test('is not lost to a table of spells under it', () => {
    expect(read('PPE: 214\n\nSpell\tLevel\tP.P.E.\nHex of Salt\t4\t9').records).toMatchObject([
      { name: 'Ilse', ppe: 214 },
      { name: 'Hex of Salt', cost: 9 },
    ])
  })

  test('with no name is not read', () => {
    expect(importingText('Level: 7\nPPE: 214')).toMatchObject({ records: [], remarks: ['error: It has no name.'] })
  })
})

test('spells are read as a book sets them out, under the heading of their level', () => {
  const spell = (name, cost) =>
    `${name}\nRange: 60 feet (18.3 m) per level of experience.\nDuration: Four melees.\nSaving Throw: Dodge.\nP.P.E.: ${cost}\nIt stings. A level 9 victim may spend P.P.E. to end it.`
  const text = [
    'Level Four',
    spell('Hex of Salt', 'Nine'),
    spell('Brine: Greater', 'Twenty-Five'),
    'Spells of Legend',
    spell('Dead Sea', 'One Thousand Two Hundred'),
  ]
  const figures = {
    rangeFeet: 60,
    durationMinutes: 1,
    defense: 'defensible',
    perLevel: { range: true, duration: false },
  }
  expect(importingText(text.join('\n\n'))).toMatchObject({
    records: [
      { name: 'Hex of Salt', level: 4, cost: 9, ...figures },
      { name: 'Brine: Greater', level: 4, cost: 25 },
      { name: 'Dead Sea', level: 'legend', cost: 1200 },
    ],
    remarks: [],
  })
})

test('whatever the order, labels and punctuation, each figure lands in its own field', () => {
  const figures = fc.record({
    level: fc.integer({ min: 1, max: 15 }),
    ppe: fc.nat(5000),
    pe: fc.nat(30),
    pp: fc.nat(30),
  })
  const labels = fc.record({
    level: fc.constantFrom('Level', 'Lvl', 'XP Level', 'Experience Level', 'LEVEL'),
    ppe: fc.constantFrom('P.P.E.', 'PPE', 'P.P.E. Base', 'Base P.P.E.', 'P.P.E', 'p.p.e.'),
    pe: fc.constantFrom('P.E.', 'PE', 'P.E'),
    pp: fc.constantFrom('P.P.', 'PP', 'P.P'),
  })
  const order = fc.shuffledSubarray(['level', 'ppe', 'pe', 'pp'], { minLength: 4 })
  const [colon, gap] = [
    fc.constantFrom(': ', ':', ' ', ' = ', '\t'),
    fc.constantFrom('\n', ', ', '; ', ' ', ' | ', '. ', '\n\n'),
  ]
  fc.assert(
    fc.property(figures, labels, order, colon, gap, (values, label, keys, between, after) => {
      const stats = keys.map((key) => `${label[key]}${between}${values[key].toLocaleString('en-US')}`)
      const { pp: _pp, ...wanted } = values
      expect(importingText(`Name: Ilse Marrow${after.replace('.', ',')}${stats.join(after)}`)).toMatchObject({
        records: [{ name: 'Ilse Marrow', ...wanted }],
        remarks: [],
      })
    }),
    { numRuns: 300 },
  )
})

test('any jumble of stat-block words is read or refused, and each unread block has its reason', () => {
  const WORDS = `Name|Level|P.P.E.|P.E.|O.C.C.|Spells|Range|Duration|Notes|Patron|Granted P.P.E.|Symbols learned|Id|Ilse|Shifter|7th level|2D6|0D0|1,200|1e999|-3|all levels 1-|:|: |: | | |\n|\n|\n\n|\t|(|)|,|/|__proto__|constructor`
  const jumble = fc.array(
    fc.oneof(
      { weight: 9, arbitrary: fc.constantFrom(...WORDS.split('|')) },
      fc.string({ unit: 'binary', maxLength: 3 }),
    ),
    { maxLength: 40, size: 'max' },
  )
  fc.assert(
    fc.property(jumble, (words) => {
      try {
        const { plans } = importingText(words.join(''))
        for (const { outcomes, remarks } of plans)
          for (const outcome of outcomes) expect(outcome.record ?? [...outcome.remarks, ...remarks][0]).toBeDefined()
      } catch (thrown) {
        if (!(thrown instanceof Refusal)) throw thrown
      }
    }),
    { numRuns: 600 },
  )
})

test('a class is kept without its level', () => {
  const read = (lines) => importingText(`Ilse Marrow\n${lines}\nP.P.E.: 214`).records[0]
  for (const lines of ['Seventh level Shifter', 'O.C.C.: Shifter (level 7)', 'O.C.C./Level: Shifter 7'])
    expect(read(lines)).toMatchObject({ class: 'Shifter', level: 7 })
})
