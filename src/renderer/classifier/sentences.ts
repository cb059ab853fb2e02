import type { FittedModel } from '@shared/bayes/fitted'
import { shownPosterior } from '@shared/bayes/verdict'
import type { Working } from '@shared/bayes/working'
import { formatNumber, formatPercent } from '@shared/format'
import { message, type Message } from '@shared/message'

/** A number that is known by its logarithm, and may be too small or too large for a double. */
export const formatLogged = (log: number, digits = 5): string =>
  Number.isFinite(log) && Math.abs(log) > 700 ? `exp(${formatNumber(log)})` : formatNumber(Math.exp(log), digits)

export function verdictOf({ classes, target }: FittedModel, working: Working): Message {
  const { likeliest, logJoint, posterior, terms } = working
  if (likeliest.length === 0) return message('classifier.verdictImpossible')
  const [best] = likeliest
  const params = { target, name: classes[best], chance: formatPercent(shownPosterior(working)[best]) }
  if (terms.length === 0) return message('classifier.verdictBlank', params)
  if (likeliest.length > 1)
    return message('classifier.verdictTie', { ...params, names: likeliest.map((label) => classes[label]) })

  const rivals = [...classes.keys()].filter((label) => label !== best && logJoint[label] > -Infinity)
  if (rivals.length === 0) return message('classifier.verdictOnly', params)
  const rival = rivals.reduce((a, b) => (posterior[b] > posterior[a] ? b : a))
  const ratio = posterior[best] / posterior[rival]
  if (ratio >= 1e6 || ratio < 1.05) return message('classifier.verdict', params)
  const times = formatNumber(Number(ratio.toPrecision(2)))
  return message('classifier.verdictAgainst', { ...params, times, rival: classes[rival] })
}

/** Reasons to trust the verdict less than its figure suggests. */
export function cautionsOf({ classes }: FittedModel, { terms }: Working): Message[] {
  return terms.flatMap((term) => {
    const feature = term.feature.name
    if (term.caution) return [term.caution]
    if (!term.counted) return []
    const zeros = classes.filter((_, label) => term.logLikelihoods[label] === -Infinity)
    const { value } = term
    return zeros.length > 0 ? [message('classifier.zeroCount', { feature, value, classes: zeros })] : []
  })
}
