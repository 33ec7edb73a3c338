// The two sentences over a picture.
import { expect } from '@playwright/test'

export const verdictOf = (app) => app.page.getByRole('status', { name: 'Verdict' })

/** A part of the setup's sentence, by its label, such as "Spell" or "Made by". */
export const partOf = (app, label) => app.page.getByRole('button', { name: new RegExp(`^${label}: `) })

/** Opens a part of the sentence, does something with its fields, and shuts it again. */
export async function inPart(app, label, use) {
  await partOf(app, label).click()
  await use()
  if ((await partOf(app, label).getAttribute('aria-expanded')) === 'true') await partOf(app, label).click()
  await expect(app.page.getByRole('dialog')).toBeHidden()
}
