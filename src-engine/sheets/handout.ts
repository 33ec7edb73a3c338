// What a character would see. The handout's pages are given this and nothing else, so what is not here cannot leak.
import type { Campaign } from '../campaign/campaign'
import { capitalised } from '../base/words'
import { isWardHidden } from '../site/hiding'
import type { SiteWard } from '../site/wards'
import type { WardVerdict } from '../ward/verdict'
import { effectsWith, STARTER_EFFECTS } from '../ward/effects'
import { SOME_BEARER } from '../ward/phrase/grammar'
import { captionOf, isAlarm, type WardSymbol } from '../rules/ward-symbols'
import { libraryChapter, siteChapters, type Scope } from './chapters'
import { trueNameRemover } from './true-names'

export interface CaptionedSymbol {
  symbol: WardSymbol
  /** Absent for players who cannot read wards. */
  reading: string | undefined
}

interface SeenThing {
  name: string
  phrases: CaptionedSymbol[][]
}

export interface SeenSite {
  name: string
  things: SeenThing[]
}

export const HANDOUT_TITLE = 'Ward marks'

export function handoutOf(campaign: Campaign, order: Scope & { hasReading: boolean }): SeenSite[] {
  const effects = effectsWith(campaign.effects)
  const withoutNames = trueNameRemover(campaign)
  function markOf(symbol: WardSymbol): CaptionedSymbol {
    if (!order.hasReading) return { symbol, reading: undefined }
    const caption = captionOf(symbol, effects)
    // "Fire" stays fire even if it is someone's true name, or its absence would say so.
    const isGmsWord = symbol.part === 'effect' && STARTER_EFFECTS.get(symbol.word)?.name.toLowerCase() !== caption
    return { symbol, reading: isGmsWord ? withoutNames(caption) : caption }
  }

  /** T2: they are sorted by what is seen of them, since the GM's order would give a sequence away. */
  function seen(name: string, wards: { verdict: WardVerdict }[]): SeenThing[] {
    const phrases = wards.map(({ verdict }) => seenOf(verdict)).filter((symbols) => symbols.length > 0)
    const spelling = (symbols: WardSymbol[]) => symbols.map(({ word }) => word).join(' ')
    phrases.sort((a, b) => Number(spelling(a) > spelling(b)) - Number(spelling(a) < spelling(b)))
    const marks = phrases.map((symbols) => symbols.map(markOf))
    return marks.length > 0 ? [{ name: capitalised(withoutNames(name)), phrases: marks }] : []
  }

  const sites = siteChapters(campaign, order).map(({ setup: { site }, warded }) => {
    const isShown = ({ record }: SiteWard) => !isWardHidden(site, record)
    const things = warded.flatMap(({ thing, wards }) => seen(thing.name, wards.filter(isShown)))
    return { name: capitalised(withoutNames(site.name)), things }
  })
  const loose = libraryChapter(campaign, order)
    .filter(({ record }) => !record.hidden)
    .flatMap((phrase) => seen(`On ${SOME_BEARER[phrase.record.bearer]}`, [phrase]))
  return [...sites, { name: HANDOUT_TITLE, things: loose }].filter(({ things }) => things.length > 0)
}

/** Only what the phrase was read to mean: a stray word in it may be a true name that lacks its quotes. */
function seenOf({ phrase: { action, effect, symbols } }: WardVerdict): WardSymbol[] {
  const modifiers = new Set(symbols.flatMap((symbol) => (symbol.part === 'modifier' ? symbol.word : [])))
  return [
    ...(action ? [{ part: 'action', word: action } as const] : []),
    ...(effect && !isAlarm(action) ? [{ part: 'effect', word: effect.id } as const] : []),
    ...[...modifiers].map((word) => ({ part: 'modifier', word }) as const),
  ]
}
