import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

/** Fails with whatever axe finds on the page as it stands. */
export async function expectAccessible({ page }, where) {
  await expect(page.locator('[aria-busy=true]')).toHaveCount(0)
  // Its usual mode opens a second page, which Electron cannot.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  )
  expect.soft(found, where).toEqual([])
}
