import type { Command } from '../../../state/command'

/** Apart from the grid's commands, so that the shortcut sheet can list them without a grid. */
export const GRID_KEYS = {
  cut: { label: 'app.cut', keys: ['Mod+X'] },
  copy: { label: 'app.copy', keys: ['Mod+C'] },
  paste: { label: 'app.paste', keys: ['Mod+V'] },
  clear: { label: 'grid.clear', keys: ['Delete', 'Backspace'] },
  addRow: { label: 'grid.addRow', keys: ['Mod+Enter'] },
  deleteRows: { label: 'grid.deleteRows', keys: ['Mod+Delete'] },
  widen: { label: 'grid.widen', keys: ['Alt+ArrowRight'] },
  narrow: { label: 'grid.narrow', keys: ['Alt+ArrowLeft'] },
} satisfies Record<string, Pick<Command, 'label' | 'keys'>>
