import { expect } from 'vitest'
import { CATALOG } from '../rules/catalog'

/** Every total and line anywhere in a result is the sum of what stands behind it. Gives the number of sums checked. */
export function expectSumsIn(result, mages = result.mages) {
  const faults = []
  let checked = 0

  function visit(node) {
    if (typeof node !== 'object' || node === null) return
    const claimed = node.amount ?? node.value
    const behind = typeof node.mage === 'string' ? mages.get(node.mage).passes.lines : node.lines
    if (behind) {
      checked++
      const sum = behind.reduce((all, { amount }) => all + amount, 0)
      if (!(Math.abs(sum - claimed) < 1e-9)) faults.push({ claimed, sum, behind })
      faults.push(...behind.filter(({ rule, label }) => !CATALOG[rule] || /undefined|NaN|Infinity/.test(label)))
    }
    for (const child of node instanceof Map ? node.values() : Object.values(node)) visit(child)
  }

  visit(result)
  expect(faults).toEqual([])
  return checked
}
