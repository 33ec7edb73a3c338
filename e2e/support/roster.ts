// The Library's tables as a GM handles them.

export function rosterIn({ page }) {
  const grid = page.getByRole('grid')
  const names = grid.getByRole('rowheader')
  const rows = grid.getByRole('row').filter({ has: page.getByRole('rowheader') })
  const row = (name) => rows.filter({ has: page.getByRole('rowheader', { name }) })
  return {
    grid,
    names,
    rows,
    row,
    search: page.getByRole('searchbox'),
    details: page.getByRole('complementary', { name: 'Details' }),
    selected: grid.getByRole('row', { selected: true }).getByRole('rowheader'),
    select: (name, ...modifiers) => row(name).getByRole('rowheader').click({ modifiers }),
    heading: (title) => grid.getByRole('columnheader', { name: title, exact: true }),
    group: (name) => page.getByRole('navigation', { name: 'Groups' }).getByRole('button', { name }),
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key)
    },
  }
}
