// The errors that a ward has only beside the others in its site.
import type { Site } from '../campaign/records/site'
import { error, type Problem } from '../campaign/problem'
import type { Phrase } from '../ward/phrase/grammar'
import { isTrigger } from '../rules/ward-symbols'

export interface WiringFault extends Omit<Problem, 'ward'> {
  ward: number
  kind: 'reused-number' | 'bad-attachment'
}

/** `fires` gives the index of the ward attached to each. */
export function wiringFaults(site: Site, phrases: Phrase[], fires: (number | undefined)[]): WiringFault[] {
  return [...reusedNumbers(site, phrases, new Set(fires)), ...badAttachments(site, phrases, fires)]
}

/** T2. An attached ward is no part of any sequence (T5). */
function reusedNumbers({ wards }: Site, phrases: Phrase[], attached: Set<number | undefined>): WiringFault[] {
  const firstUsers = new Map<string, string>()
  return wards.flatMap(({ on, name }, ward): WiringFault[] => {
    const { number } = phrases[ward]!
    if (number === undefined || attached.has(ward)) return []
    const first = firstUsers.get(`${number} ${on}`)
    if (first === undefined) firstUsers.set(`${number} ${on}`, name)
    const message = `${first} is already number ${number} on the same bearer.`
    return first === undefined ? [] : [{ ...error('T2', message), ward, kind: 'reused-number' }]
  })
}

/** T5 */
function badAttachments({ wards }: Site, phrases: Phrase[], fires: (number | undefined)[]): WiringFault[] {
  return fires.flatMap((attached, ward): WiringFault[] => {
    if (attached === undefined) return []
    const fault = (message: string): WiringFault[] => [{ ...error('T5', message), ward, kind: 'bad-attachment' }]
    if (!isTrigger(phrases[ward]!.action)) return fault('Only a trigger or magic alarm can have a ward attached.')
    if (attached === ward) return fault('It is attached to itself.')
    return leadsBackTo(ward, fires) ? fault(`Its attachment to ${wards[attached]!.name} runs in a loop.`) : []
  })
}

export function leadsBackTo(start: number, fires: readonly (number | undefined)[]): boolean {
  let next = fires[start]
  for (let hops = 0; next !== undefined && next !== start && hops < fires.length; hops++) next = fires[next]
  return next === start
}
