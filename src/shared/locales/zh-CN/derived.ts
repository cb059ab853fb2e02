import type { Translation } from '../keys'

export const derived: Translation<'derived'> = {
  sourceOfTarget: '“{{target}}”由该列得出，使用它会泄露答案',
  madeFromTarget: '该列由“{{target}}”得出，使用它会泄露答案',
  sameSource: '该列和“{{target}}”都由“{{source}}”得出，使用它会泄露答案',
  from: '由{{names}}得出',
  needs: '需要先填{{names}}',
  noValue: '按所填内容得不出值',
  lost: '由本案例的{{names}}得不出“{{name}}”，因此按未知处理。',
  date: '日期，如 2024-12-31',
  openSteps: '查看步骤',
  typedIn: '直接填入的值；填好{{names}}后改为自动得出',
  askFor: '{{names}}（用于得出{{name}}）',
  notKept_other: '{{file}} 中有 {{count}} 行未参与检验：“{{target}}”为{{names}}的行已被步骤筛除。',
}
