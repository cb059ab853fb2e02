import type { Translation } from '../keys'

export const analysis: Translation<'analysis'> = {
  risk: '风险',
  sensitivity: '敏感性',
  information: '信息价值',
  simulation: '模拟',
  unsolvedTitle: '决策树还没有完成',
  showProblems: '查看问题',
  view: '敏感性分析的种类',
  tornado: '龙卷风图',
  oneWay: '单因素',
  twoWay: '双因素',
  spider: '蛛网图',
  scenarios: '情景',
}
