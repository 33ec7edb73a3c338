// An evening's booklet: its chapters as the contents page and the editor list them, and the edits that arrange them.
import type { Id } from '../base/fields'
import { counted } from '../base/words'
import type { Campaign } from '../campaign/campaign'
import type { Edit } from '../campaign/edits/edit'
import { change } from '../campaign/edits/records'
import type { Booklet, Chapter } from '../campaign/records/booklet'
import type { Ritual } from '../campaign/records/ritual'
import { rowAt, rowsOf } from '../campaign/table'

export interface ListedChapter extends Chapter {
  title: string
  kind: 'ritual' | 'site' | 'notes'
  /** A few words that tell it from its namesakes. */
  summary: string
}

export const UNTITLED_NOTES = 'Notes'

function castingText({ spells, characters }: Campaign, { spell, leader }: Ritual): string {
  return `${rowAt(spells, spell)?.name ?? 'No spell'}, led by ${rowAt(characters, leader)?.name ?? 'nobody'}`
}

function listedChapter(campaign: Campaign, chapter: Chapter): ListedChapter {
  const [ritual, site] = [rowAt(campaign.rituals, chapter.ritual), rowAt(campaign.sites, chapter.site)]
  const titled = { ...chapter, title: chapter.title ?? (ritual ?? site)?.name ?? UNTITLED_NOTES }
  if (ritual) return { ...titled, kind: 'ritual', summary: castingText(campaign, ritual) }
  if (!site) return { ...titled, kind: 'notes', summary: '' }
  const floors = site.floors.length > 1 ? ` on ${counted(site.floors.length, 'floor')}` : ''
  return { ...titled, kind: 'site', summary: counted(site.wards.length, 'ward') + floors }
}

export const chaptersOf = (campaign: Campaign, { chapters }: Booklet): ListedChapter[] =>
  chapters.map((chapter) => listedChapter(campaign, chapter))

/** A chapter for each ritual and site that the booklet does not have yet. */
export function chaptersToAdd(campaign: Campaign, { chapters }: Booklet): ListedChapter[] {
  const lacking = (kind: 'ritual' | 'site', records: { id: Id }[]) =>
    records
      .filter(({ id }) => !chapters.some((chapter) => chapter[kind] === id))
      .map(({ id }) => listedChapter(campaign, { [kind]: id, notes: '' }))
  return [...lacking('ritual', rowsOf(campaign.rituals)), ...lacking('site', rowsOf(campaign.sites))]
}

const setChapters = (booklet: Booklet, label: string, chapters: Chapter[]): Edit =>
  change('booklets', booklet.id, label, (draft) => void (draft.chapters = chapters))

/** With neither a ritual nor a site, it is a chapter of notes. */
export function addChapter(booklet: Booklet, { ritual, site }: Pick<Chapter, 'ritual' | 'site'>): Edit {
  const subject = ritual !== undefined ? { ritual } : site !== undefined ? { site } : {}
  return setChapters(booklet, `add to ${booklet.name}`, [...booklet.chapters, { ...subject, notes: '' }])
}

export const moveChapter = (booklet: Booklet, from: number, to: number): Edit =>
  setChapters(
    booklet,
    `reorder ${booklet.name}`,
    booklet.chapters.toSpliced(from, 1).toSpliced(to, 0, booklet.chapters[from]!),
  )

export const removeChapter = (booklet: Booklet, index: number): Edit =>
  setChapters(booklet, `take a chapter out of ${booklet.name}`, booklet.chapters.toSpliced(index, 1))
