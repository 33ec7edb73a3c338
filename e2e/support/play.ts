// The Cast and Table screens as a GM handles them.
import { expect } from '@playwright/test'

export function playIn(app) {
  const { page } = app
  const main = page.getByRole('main')
  return {
    /** The tabs have a "Cast" too. */
    press: (name) => main.getByRole('button', { name, exact: true }).click(),
    figure: (label) => main.getByRole('button', { name: label }).locator('.value'),
    row: (list, name) =>
      page.getByRole('list', { name: list, exact: true }).getByRole('listitem').filter({ hasText: name }),
    told: page.getByRole('status', { name: 'What happened' }),
    verdict: page.getByRole('region', { name: 'Verdict' }).getByRole('status'),
    standing: page.getByRole('region', { name: 'Standing' }),
    log: page.getByRole('log'),
    clock: page.getByRole('timer'),

    /** Types real dice into the prompt that asks for them. */
    async roll(asked, result) {
      await expect(page.getByRole('form', { name: 'Roll' })).toContainText(asked)
      await expect(app.field('Dice rolled')).toBeFocused()
      await app.field('Dice rolled').fill(String(result))
      await page.keyboard.press('Enter')
    },
  }
}

/** Noon on 1 Mar 109 P.A., where a new campaign's party is. */
export const AT_NOON = { calendar: { clock: '2395-03-01T18:00:00Z' } }
