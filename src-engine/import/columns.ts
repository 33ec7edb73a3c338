// The columns of a table of people or of spells: one for each field of the record, under the labels that GMs use.
import * as z from 'zod'
import { characterSchema } from '../campaign/records/character'
import { numberKindOf } from '../base/fields'
import { spellSchema } from '../campaign/records/spell'
import { capitalised } from '../base/words'
import * as cells from './cells/cells'
import * as personCells from './cells/person-cells'
import * as spellCells from './cells/spell-cells'
import { keyOf } from './text'

export const IMPORT_LISTS = ['characters', 'spells'] as const
export type ImportList = (typeof IMPORT_LISTS)[number]

export const PLURALS: Record<ImportList, string> = { characters: 'people', spells: 'spells' }

export interface Column {
  /** The path to its field, with dots. */
  key: string
  title: string
  /** As `keyOf` gives them. Of two columns for one field, the one whose label comes first is read. */
  labels: string[]
  read: cells.Reader
  /** A row is not imported if this cell of it cannot be read. */
  isVital: boolean
  isFlag: boolean
}

type Known = Record<string, { title?: string; labels?: string; read?: cells.Reader; isVital?: true }>

/** In the order of an export. */
const KNOWN: Record<ImportList, Known> = {
  characters: {
    name: {
      labels: 'character name, npc name, name, full name, character, npc, pc, person, who',
      read: cells.readLine,
      isVital: true,
    },
    level: { labels: 'level, lvl, lv, lev, loe', read: cells.readLevel, isVital: true },
    mage: { labels: 'is mage, caster, spellcaster, magic user, practitioner of magic' },
    class: {
      labels:
        'occ, rcc, pcc, occ rcc, rcc occ, class, occupational character class, occupation, profession, occ level, occ and level, level occ, class level, class and level, level class',
      read: personCells.readOccupation,
    },
    group: { labels: 'faction, organization, organisation, affiliation, team, cult', read: cells.readLine },
    ppe: {
      title: 'P.P.E.',
      labels:
        'max ppe, ppe max, maximum ppe, total ppe, ppe total, permanent ppe, base ppe, ppe base, ppe, potential psychic energy, pool',
      read: personCells.readPool,
      isVital: true,
    },
    current: {
      title: 'Current P.P.E.',
      labels: 'ppe current, ppe now, ppe left, ppe remaining, remaining ppe, curr ppe, cur ppe',
      read: cells.readEnergy,
    },
    count: {
      labels: 'qty, quantity, number, num, heads, headcount, how many, crowd, number appearing',
      read: personCells.readCount,
      isVital: true,
    },
    pe: { title: 'P.E.', labels: 'physical endurance', read: personCells.readAttribute },
    spellStrength: { labels: 'spell str', read: personCells.readSpellStrength },
    saveBonus: {
      labels: 'save vs magic, saves vs magic, save versus magic, magic save, save vs spells, save',
      read: personCells.readSaveBonus,
    },
    knows: {
      title: 'Spells known',
      labels: 'spells, known spells, spell knowledge, magic knowledge, spell list, spell magic, invocations, magic',
      read: cells.readText,
    },
    trueName: { labels: 'real name', read: cells.readLine },
    willing: {},
    age: { read: personCells.readAge },
    channel: { labels: 'channel limit' },
    meCheck: { title: 'M.E. check', read: cells.readChance },
    'implants.minor': { title: 'Minor implants' },
    'implants.major': { title: 'Major implants' },
    'armor.insulating': { title: 'Insulating armor %' },
    'armor.powered': { title: 'Power armor' },
    'granted.patron': { title: 'Patron' },
    'granted.ppe': { title: 'Granted P.P.E.', read: cells.readEnergy },
    notes: { labels: 'note' },
  },
  spells: {
    name: { labels: 'spell name, spell, invocation, name', read: cells.readLine, isVital: true },
    level: { labels: 'spell level, lvl, lv, lev, spell lvl', read: spellCells.readSpellLevel, isVital: true },
    cost: { labels: 'ppe cost, cost ppe, ppe, potential psychic energy, cost', read: cells.readEnergy, isVital: true },
    ritualOnly: {},
    area: { labels: 'area spell, area of effect, aoe' },
    defense: { labels: 'saving throw, save, defence', read: spellCells.readDefense },
    rangeFeet: { title: 'Range (feet)', labels: 'range', read: spellCells.readRange },
    areaFeet: { title: 'Radius (feet)', labels: 'radius', read: spellCells.readRadius },
    durationMinutes: { title: 'Duration (minutes)', labels: 'duration', read: spellCells.readDuration },
    damage: { read: spellCells.readDamage },
  },
}

/** Each field that holds a value rather than more fields, with the reader that its type calls for. */
function readersIn(schema: z.core.$ZodType, ...path: string[]): [string, cells.Reader][] {
  const { def } = schema._zod
  if ('innerType' in def) return readersIn(def.innerType as z.core.$ZodType, ...path)
  if (schema instanceof z.ZodPipe) return readersIn(schema.out, ...path)
  if (schema instanceof z.ZodObject)
    return Object.entries(schema.shape).flatMap(([key, inner]) => readersIn(inner, ...path, key))
  return [[path.join('.'), readerFor(schema)]]
}

function readerFor(schema: z.core.$ZodType): cells.Reader {
  if (schema instanceof z.ZodBoolean) return cells.readFlag
  if (schema instanceof z.ZodNumber) return (text, cell) => cells.readNumber(text, cell, numberKindOf(schema))
  return schema instanceof z.ZodString || schema instanceof z.ZodEnum ? cells.readText : cells.readJson
}

/** The title comes first, unless the others give it a place among them. */
function ranked(title: string, others: string[]): string[] {
  const labels = others.map(keyOf)
  return labels.includes(keyOf(title)) ? labels : [keyOf(title), ...labels]
}

function columnsOf(fields: z.ZodObject, known: Known): Column[] {
  const readers = new Map(readersIn(fields))
  const keys = new Set([...Object.keys(known), ...readers.keys()])
  return [...keys].map((key) => {
    const spelled = capitalised(key.replace(/\.|(?=[A-Z])/g, ' ').toLowerCase())
    const { title = spelled, labels, read = readers.get(key)!, isVital = false } = known[key] ?? {}
    return {
      key,
      title,
      labels: [...ranked(title, labels?.split(',') ?? []), keyOf(key)],
      read,
      isVital,
      isFlag: read === cells.readFlag,
    }
  })
}

export const COLUMNS: Record<ImportList, Column[]> = {
  characters: columnsOf(characterSchema.in, KNOWN.characters),
  spells: columnsOf(spellSchema.in, KNOWN.spells),
}

const BY_KEY = new Map(IMPORT_LISTS.map((list) => [list, new Map(COLUMNS[list].map((column) => [column.key, column]))]))

export const columnAt = (list: ImportList, key: string): Column => BY_KEY.get(list)!.get(key)!
