// The sample's first ritual, which Mother Veska leads with Sister Oda in the circle. The engine's tests work it out.
import { expect } from '@playwright/test'
import { ENERGY } from './rituals'

export const PORTAL = { gathered: 985, cost: 1000, success: '21.9%' }

/** Expects the verdict to be of that ritual with so much more P.P.E. than it begins with. */
export function expectGain(app, gain) {
  const [gathered, cost] = [PORTAL.gathered + gain, PORTAL.cost].map((amount) => amount.toLocaleString('en-US'))
  return expect(app.stat(ENERGY)).toHaveText(`${gathered} / ${cost}`)
}
