import type { BackupNews } from '#contract'
import { listed } from '#engine/base/words'
import { groupBy } from '#engine/base/group-by'
import { momentOf } from './times'

const WORDING: Record<BackupNews['kind'], { headline: string; detail(names: string): string }> = {
  recovered: {
    headline: "Some campaigns were missing from this computer's saves, or damaged.",
    detail: (names) => `Brought back from backups: ${names}.`,
  },
  updated: {
    headline: 'The backups had later edits.',
    detail: (names) => `Brought up to date: ${names}.`,
  },
  forked: {
    headline: 'The backups hold a different copy of a campaign, and both copies are kept.',
    detail: (names) => `This computer's is unchanged. The one from the backups is in the campaign menu: ${names}.`,
  },
  unreadable: {
    headline: 'The backups may have later edits, which cannot be read.',
    detail: (names) => `They are left as they are: ${names}.`,
  },
}

/** One paragraph for each kind of news. */
export const newsItems = (news: BackupNews[]) =>
  Array.from(
    groupBy(news, ({ kind }) => kind),
    ([kind, items]) => {
      const { headline, detail } = WORDING[kind]
      const names = listed(items.map(({ name, takenAt }) => `${name} (${momentOf(takenAt)})`))
      return { headline, detail: [detail(names), ...items.flatMap(({ cause }) => cause ?? [])].join(' ') }
    },
  )
