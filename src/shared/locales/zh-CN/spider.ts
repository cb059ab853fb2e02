import type { Translation } from '../keys'

export const spider: Translation<'spider'> = {
  changeAxis: '输入项的变动幅度',
  chart: '各输入项单独变动时的结果',
  hint: '线越陡，该输入项的影响越大。折点往往表示最优选择发生改变。取值不可能时，线即中止。',
  answer: '影响最大的是 {{input}}：上下变动 {{change}} 以内时，{{measure}}介于 {{low}} 与 {{high}} 之间。',
  flat: '所试的各输入项变动 {{change}} 以内时，{{measure}}都不变。',
  lesser: '另有 {{number}} 个输入项影响更小或没有影响，未画出。',
  unranked: '决策树很大，因此未尝试离起点最远的 {{number}} 个输入项。',
}
