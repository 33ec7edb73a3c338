import { app, dialog, Menu, type MenuItemConstructorOptions as Item } from 'electron'
import type { MenuEntry } from '#contract'
import { CREDITS } from '#engine/rules/catalog'

const SEPARATOR: Item = { type: 'separator' }
const isMac = process.platform === 'darwin'

const showAbout = () => void dialog.showMessageBox({ message: `Leywright ${app.getVersion()}`, detail: CREDITS })

/** The window's own list of actions, with the system's usual entries around it. */
export function showMenu(entries: MenuEntry[], run: (id: string) => void): void {
  const itemsIn = (menu: MenuEntry['menu']): Item[] =>
    entries
      .filter((entry) => entry.menu === menu)
      .flatMap(({ id, group, label, accelerator, isEnabled }, i, all) => [
        ...(i > 0 && all[i - 1]!.group !== group ? [SEPARATOR] : []),
        // The window handles the keys itself, since it knows whether a text field wants them. "&&" shows one "&".
        {
          id,
          label: label.replaceAll('&', '&&'),
          accelerator,
          registerAccelerator: false,
          enabled: isEnabled,
          click: () => run(id),
        },
      ])
  const roles = (...names: Item['role'][]): Item[] => [SEPARATOR, ...names.map((role) => ({ role }))]

  const template: Item[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: [...itemsIn('File'), ...roles(isMac ? 'close' : 'quit')] },
    { label: '&Edit', submenu: [...itemsIn('Edit'), ...roles('cut', 'copy', 'paste', 'selectAll')] },
    { label: '&View', submenu: [...itemsIn('View'), ...roles('zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen')] },
    { label: '&Help', role: 'help', submenu: [{ label: 'About Leywright', click: showAbout }] },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}
