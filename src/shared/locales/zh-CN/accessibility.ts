import type { Translation } from '../keys'

export const accessibility: Translation<'accessibility'> = {
  helpMenu: '帮助',
  shortcuts: '键盘快捷键',
  gettingAround: '按 Tab 在控件之间移动。要离开决策树或数据表，先按 Esc，再按 Tab。按菜单键或 Shift+F10 打开右键菜单。',
  moving: '在决策树中移动',
  typing: '在分枝上输入',
  nextLabel: '下一个标签',
  previousLabel: '上一个标签',
  finishTyping: '结束输入',
  grid: '在数据表中',
  editCell: '编辑单元格',
  cellBelow: '下方单元格',
  nextCell: '下一个单元格',
  extend: '扩展选区',
  jump: '跳到边缘',
  sidebar: '在侧边栏中',
  treeKeys: '方向键选择结点，Tab 离开决策树，F1 查看全部快捷键。',
  nodeKeys: 'Tab 添加分枝，Enter 添加同级，F2 编辑。先按 Esc 再按 Tab 离开决策树。',
}
