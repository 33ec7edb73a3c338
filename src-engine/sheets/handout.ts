// What a character would see. The handout's pages are given this and nothing else, so what is not here cannot leak.
import type { Campaign } from '../campaign/campaign'
import { capitalised, folded } from '../explain/words'
import { wardsShown } from '../site/keys'
import type { Appraisal } from '../ward/appraisal'
import { effectsWith } from '../ward/effects'
import { SOME_BEARER } from '../ward/grammar'
import { readSymbols } from '../ward/read'
import { captionOf, isName, type WardSymbol } from '../ward/symbols'
import { inscriptionsIn } from '../ward/uses'
import { libraryChapter, siteChapters, type Scope } from './chapters'

export interface Mark {
  symbol: WardSymbol
  /** Absent for players who cannot read wards. */
  reading: string | undefined
}

export interface SeenThing {
  name: string
  phrases: Mark[][]
}

export interface SeenSite {
  name: string
  things: SeenThing[]
}

export const HANDOUT_TITLE = 'Ward marks'

export function handoutOf(campaign: Campaign, order: Scope & { hasReading: boolean }): SeenSite[] {
  const effects = effectsWith(campaign.effects)
  const withoutNames = trueNameRemover(campaign)
  const markOf = (symbol: WardSymbol): Mark => ({
    symbol,
    reading: order.hasReading ? withoutNames(captionOf(symbol, effects)) : undefined,
  })

  /** T2: they are sorted by what is seen of them, since the GM's order would give a sequence away. */
  function seen(name: string, wards: { appraisal: Appraisal }[]): SeenThing[] {
    const phrases = wards.map(({ appraisal }) => seenOf(appraisal)).filter((symbols) => symbols.length > 0)
    const spelling = (symbols: WardSymbol[]) => symbols.map(({ word }) => word).join(' ')
    phrases.sort((a, b) => Number(spelling(a) > spelling(b)) - Number(spelling(a) < spelling(b)))
    const marks = phrases.map((symbols) => symbols.map(markOf))
    return marks.length > 0 ? [{ name: capitalised(withoutNames(name)), phrases: marks }] : []
  }

  const sites = siteChapters(campaign, order).map(({ survey: { site }, warded }) => {
    const shown = new Set(wardsShown(site, 'players'))
    const things = warded.flatMap(({ wards }) =>
      seen(
        wards[0]!.setup.bearer.name!,
        wards.filter(({ record }) => shown.has(record)),
      ),
    )
    return { name: capitalised(withoutNames(site.name)), things }
  })
  const loose = libraryChapter(campaign, order).flatMap((phrase) =>
    seen(`On ${SOME_BEARER[phrase.record.bearer]}`, [phrase]),
  )
  return [...sites, { name: HANDOUT_TITLE, things: loose }].filter(({ things }) => things.length > 0)
}

/** Only what the phrase was read to mean: a stray word in it may be a true name that lacks its quotes. */
function seenOf({ phrase: { action, effect, symbols } }: Appraisal): WardSymbol[] {
  const modifiers = new Set(symbols.flatMap((symbol) => (symbol.part === 'modifier' ? symbol.word : [])))
  return [
    ...(action ? [{ part: 'action', word: action } as const] : []),
    ...(effect ? [{ part: 'effect', word: effect.id } as const] : []),
    ...[...modifiers].map((word) => ({ part: 'modifier', word }) as const),
  ]
}

const WORD = /[\p{L}\p{M}\p{N}]+/gu
const wordsOf = (text: string): string[] => folded(text).match(WORD) ?? []

/** A thing may be called after a true name, or by one. Case, spacing and punctuation do not hide it, as in an id. */
function trueNameRemover(campaign: Campaign): (text: string) => string {
  const effects = effectsWith(campaign.effects)
  const names = [
    ...[...campaign.characters.byId.values()].flatMap(({ trueName }) => trueName ?? []),
    ...inscriptionsIn(campaign).flatMap(({ inscription }) =>
      readSymbols(inscription.phrase, effects).symbols.flatMap((symbol) => (isName(symbol) ? symbol.word : [])),
    ),
  ].map(wordsOf)
  const spellings = new Set(names.map((words) => words.join(' ')))
  const lengths = [...new Set(names.map((words) => words.length))].filter(Boolean).sort((a, b) => b - a)

  return (text) => {
    const matches = [...text.matchAll(WORD)]
    const words = matches.map(([word]) => folded(word))
    let [kept, from] = ['', 0]
    for (let at = 0; at < words.length; at++) {
      const length = lengths.find(
        (each) => at + each <= words.length && spellings.has(words.slice(at, at + each).join(' ')),
      )
      if (!length) continue
      kept += `${text.slice(from, matches[at]!.index)}someone`
      at += length - 1
      from = matches[at]!.index + matches[at]![0].length
    }
    return kept + text.slice(from)
  }
}
