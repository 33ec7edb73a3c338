// From the options of `leywright print` to an order for sheets.
import { Option, type Command } from 'commander'
import type { Campaign } from '#engine/campaign/campaign'
import { rowsOf, tableOf, type Table } from '#engine/campaign/table'
import { Refusal } from '#engine/base/refusal'
import { folded, listed, quoted } from '#engine/base/words'
import type { Scope } from '#engine/sheets/chapters'
import { PAPERS, type Paper, type SheetKind, type SheetOrder } from '#engine/sheets/order'
import { lookUp } from './lookup'
import { choiceOption } from './options'
import { planOrderOf, playersKindOf, playersOptions, type PlayersOptions } from './print-players'

export interface OrderOptions extends PlayersOptions {
  paper: Paper
  blackAndWhite?: boolean
  cards?: boolean
  key?: boolean
  knownTo?: string
  ritual?: string
  rituals?: boolean
  diabolist?: string
  booklet?: string
  site?: string
  ward?: string
  library?: boolean
}

export function addOrderOptions(command: Command): void {
  const ofWards = ['handout', 'seals', 'plan', 'cards', 'site', 'ward', 'library']
  const ofRituals = [...ofWards, 'key', 'knownTo', 'ritual', 'rituals']
  const options = [
    choiceOption('--paper <size>', 'the paper', PAPERS).default('letter'),
    new Option('--black-and-white', 'save ink'),
    ...playersOptions(),
    new Option('--cards', 'cards, nine a page'),
    new Option('--key', 'the key to the symbols').conflicts(ofWards),
    new Option('--known-to <person>', 'a key of only the symbols that this person knows'),
    new Option('--ritual <id>', "this ritual's run sheet").conflicts([...ofWards, 'key', 'knownTo']),
    new Option('--rituals', "every ritual's run sheet").conflicts([...ofWards, 'key', 'knownTo', 'ritual']),
    new Option('--diabolist <person>', "this person's own sheet of symbols").conflicts(ofRituals),
    new Option('--booklet <id>', 'this booklet, with its contents page').conflicts([...ofRituals, 'diabolist']),
    new Option('--site <id>', 'only this site'),
    new Option('--ward <id>', 'only this ward'),
    new Option('--library', 'the library of phrases too').conflicts('ward'),
  ]
  for (const option of options) command.addOption(option)
}

function kindOf(options: OrderOptions): SheetKind {
  const { cards, key, knownTo } = options
  const forPlayers = playersKindOf(options)
  // Ignoring it would give the GM's own sheet to one who meant it for his players.
  if (knownTo !== undefined && !key) throw new Refusal('--known-to needs --key.')
  if (options.ritual !== undefined || options.rituals) return 'ritual'
  if (options.diabolist !== undefined) return 'diabolist'
  if (options.booklet !== undefined) return 'booklet'
  return forPlayers ?? (cards ? 'cards' : key ? 'key' : 'gm')
}

function scopeOf(campaign: Campaign, { site, ward, library = false }: OrderOptions, file: string): Scope {
  const sites = site === undefined ? rowsOf(campaign.sites) : [lookUp(campaign.sites, 'site', site, file)]
  if (ward === undefined) return { sites: sites.map(({ id }) => id), hasLibrary: library }

  const homes = sites.filter(({ wards }) => wards.some(({ id, name }) => id === ward || folded(name) === folded(ward)))
  if (homes.length > 1) {
    const ids = homes.map(({ id }) => quoted(id))
    throw new Refusal(`${file}: the ward ${quoted(ward)} is in several sites. Add --site ${listed(ids, 'or')}.`)
  }
  const [home] = homes
  const anywhere = [...sites.flatMap(({ wards }) => wards), ...(site === undefined ? rowsOf(campaign.phrases) : [])]
  const { id } = lookUp(tableOf<{ id: string; name: string }>(home?.wards ?? anywhere), 'ward', ward, file)
  return { sites: home ? [home.id] : [], hasLibrary: !home, ward: id }
}

export function orderOf(campaign: Campaign, options: OrderOptions, file: string): SheetOrder {
  const { paper, blackAndWhite = false, reading, ritual } = options
  const idIn = (table: Table<{ id: string; name: string }>, noun: string, wanted: string | undefined) =>
    wanted === undefined ? undefined : lookUp(table, noun, wanted, file).id
  return {
    kind: kindOf(options),
    paper,
    isBlackAndWhite: blackAndWhite,
    hasReading: reading,
    ...scopeOf(campaign, options, file),
    ...planOrderOf(campaign, options, file),
    rituals: ritual === undefined ? campaign.rituals.order : [lookUp(campaign.rituals, 'ritual', ritual, file).id],
    knownTo: idIn(campaign.characters, 'person', options.knownTo),
    diabolist: idIn(campaign.characters, 'person', options.diabolist),
    booklet: idIn(campaign.booklets, 'booklet', options.booklet),
  }
}
