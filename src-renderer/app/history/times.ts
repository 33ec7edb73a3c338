// Times by the GM's own clock, which has nothing to do with the campaign's calendar.

export const timeOf = (at: number): string => new Date(at).toLocaleTimeString(undefined, { timeStyle: 'medium' })

export function dayOf(at: number): string {
  const yesterday = new Date()
  yesterday.setDate(yesterday.getDate() - 1)
  const day = new Date(at).toDateString()
  if (day === new Date().toDateString()) return 'Today'
  if (day === yesterday.toDateString()) return 'Yesterday'
  return new Date(at).toLocaleDateString(undefined, { dateStyle: 'full' })
}

export const momentOf = (at: number): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

export function ageOf(at: number, now: number): string {
  const found = UNITS.find(([, milliseconds]) => now - at >= milliseconds)
  return found
    ? new Intl.RelativeTimeFormat('en', { style: 'short' }).format(Math.ceil((at - now) / found[1]), found[0])
    : 'just now'
}
