import type { Translation } from '../keys'

export const reportCommand: Translation<'reportCommand'> = {
  usage: `保存报告（.pdf）、幻灯片（.pptx）、工作簿（.xlsx）或图片（.svg、.png）
  --tree NAME         导出这棵树，默认为第一棵
  --set NAME=FORMULA  改用另一个变量值，可多次使用
  --portfolio NAME    导出这个组合的报告；第一个组合含有第一棵树时，默认导出它
  --classifier NAME   改为导出这个分类器的 PDF 报告或幻灯片
  --force             OUT 已存在时将其覆盖`,
  badOutput: '要写入的文件名必须以 .pdf、.pptx、.xlsx、.svg 或 .png 结尾：{{path}}',
  isModel: '{{path}} 就是模型文件本身，请为报告另取一个文件名。',
  treeOrClassifier: '--tree 和 --set 用于决策树的报告，不能与 --classifier 同时使用。',
  classifierIsPdf: '分类器的报告只有 PDF 和幻灯片两种格式，请使用以 .pdf 或 .pptx 结尾的文件名。',
  portfolioAlone: '--portfolio 不能与 --tree 或 --classifier 同时使用。',
  portfolioHasNoPicture: '组合的报告只有 PDF、幻灯片和工作簿三种格式，请使用以 .pdf、.pptx 或 .xlsx 结尾的文件名。',
  failed: '未写入任何文件。{{why}}',
  stopped: '未写入任何文件：绘制中途停止（{{detail}}）。请重试，或在窗口中导出。',
  tooLong: '未写入任何文件：绘制已超过 {{minutes}} 分钟。请在窗口中导出，并去掉耗时的章节。',
}
