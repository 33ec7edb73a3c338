import type { SiteWard } from '#engine/site/wards'

/** A ward's standing, in a word or two. */
export function stateText({ status, record, fires }: SiteWard, wards: readonly SiteWard[]): string {
  if (status === 'faulty') return 'has an error'
  if (status === 'waits' && fires !== undefined) return `fires ${wards[fires]!.name}`
  return status === 'attached' ? 'attached' : record.state
}
