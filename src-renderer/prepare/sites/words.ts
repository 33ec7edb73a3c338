import type { SiteWard } from '#engine/site/wards'

/** A ward's standing, in a word or two. */
export function stateText({ duty, record, fires }: SiteWard, wards: readonly SiteWard[]): string {
  if (duty === 'faulty') return 'has an error'
  if (duty === 'waits' && fires !== undefined) return `fires ${wards[fires]!.name}`
  return duty === 'attached' ? 'attached' : record.state
}
