/** Each list of a campaign, with what one of its records is called. */
export const NOUNS = {
  characters: 'person',
  spells: 'spell',
  fetishes: 'fetish',
  props: 'prop',
  rituals: 'ritual',
  castings: 'casting',
  sites: 'site',
  phrases: 'phrase',
  effects: 'effect',
  maps: 'map',
  kits: 'kit',
  booklets: 'booklet',
  locations: 'place',
  omens: 'event',
  scenes: 'scene',
  lingering: 'lingering effect',
  logs: 'log page',
}

export type ListName = keyof typeof NOUNS
