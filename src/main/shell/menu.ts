import type { MenuItem, MenuTemplate } from '@shared/ipc'
import { Menu, type MenuItemConstructorOptions } from 'electron'

/**
 * Shortcuts are only shown here: the page handles the keys. macOS always registers them, but a key that the page has
 * handled does not reach the menu there.
 */
export function buildMenu(menus: readonly MenuTemplate[], run: (id: string) => void): Menu {
  function toOptions(item: MenuItem): MenuItemConstructorOptions {
    if (item === 'separator') return { type: 'separator' }
    if ('role' in item) return item
    const type = item.checked === undefined ? 'normal' : 'checkbox'
    return { ...item, type, registerAccelerator: false, click: () => run(item.id) }
  }
  return Menu.buildFromTemplate(menus.map(({ label, items }) => ({ label, submenu: items.map(toOptions) })))
}
