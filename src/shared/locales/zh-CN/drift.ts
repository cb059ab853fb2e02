import type { Translation } from '../keys'

export const drift: Translation<'drift'> = {
  ofCases: '这批案例与训练数据有差异。{{gravest}}',
  none: '未发现明显漂移的列。',
  large: '“{{name}}”明显偏移：{{how}}。',
  moderate: '“{{name}}”有所偏移：{{how}}。',
  median: '中位数由 {{from}} 变为 {{to}}',
  above: '大于 {{edge}} 的比例由 {{from}} 变为 {{to}}',
  share: '“{{name}}”的占比由 {{from}} 变为 {{to}}',
  both: '{{first}}，{{second}}',
  missing: '“{{name}}”的缺失比例由 {{from}} 变为 {{to}}。',
}
