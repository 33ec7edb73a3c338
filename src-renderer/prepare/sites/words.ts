import type { SiteWard } from '#engine/site/wards'

/** A ward's standing, in a word or two. */
export function stateText({ status, record, setup }: SiteWard): string {
  if (status === 'faulty') return 'has an error'
  if (status === 'waits' && setup.fires !== undefined) return `fires ${setup.fires}`
  return status === 'attached' ? 'attached' : record.state
}
