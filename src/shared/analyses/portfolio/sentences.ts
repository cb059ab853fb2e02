import { formatMoney, formatNumber } from '../../format'
import type { Language } from '../../locales/translator'
import { message, type Message, type Name } from '../../message'
import { quoted } from '../../tree/names'
import { headed, withUnit } from '../../tree/variable-label'
import type { Alternative, Curve, Forced, PortfolioMeasure, PortfolioResult, Slate, Switch, Switches } from './result'

const MOST_NAMED = 5

/** An amount of a measure with its unit: $500m, 20 t, 500万元. */
export const measureText = (amount: number, { unit }: Pick<PortfolioMeasure, 'unit'>, digits = 6): string =>
  withUnit(formatNumber(amount, digits), unit)

export const several = (number: number, areRows: boolean): Message =>
  message(areRows ? 'portfolio.severalRows' : 'portfolio.several', { number })

export const worthHeading = (objective: Slate['objective']) =>
  objective === 'max' ? ('sensitivity.expectedValue' as const) : ('sensitivity.expectedCost' as const)

export const measureHeading = ({ name, unit }: Pick<PortfolioMeasure, 'name' | 'unit'>): string => headed(name, unit)

export const projectHeading = ({ portfolio }: Pick<Slate, 'portfolio'>) =>
  portfolio.rows ? ('portfolio.row' as const) : ('portfolio.project' as const)

const pickName = (name: Name, alternative: Alternative) =>
  message('portfolio.pick', { name, alternative: alternative.name })

export const entering = ({ name, to, isSole }: Switch): Name => (isSole ? name : pickName(name, to))

/** What to fund and what that is worth. It is called best only where that is proved. */
export function portfolioAnswer(result: PortfolioResult, language: Language): Message {
  const { prospects, counts, style, objective, value, proved, gap } = result
  const funded = prospects.filter(({ alternatives, chosen }) => alternatives[chosen].funded)
  const names = funded
    .slice(0, MOST_NAMED)
    .map(({ name, alternatives, chosen }) =>
      quoted(alternatives.filter((each) => each.funded).length > 1 ? pickName(name, alternatives[chosen]) : name),
    )
  const plan =
    counts.funded === 0
      ? message('portfolio.fundNone')
      : counts.funded > MOST_NAMED
        ? message(result.portfolio.rows ? 'portfolio.fundRows' : 'portfolio.fundMany', {
            number: counts.funded,
            total: counts.prospects,
          })
        : message('portfolio.fund', { names })
  const money = (amount: number) => formatMoney(amount, style, language)
  return message(`portfolio.${proved ? 'best' : 'near'}-${objective}`, {
    plan,
    value: money(value),
    gap: formatMoney(gap, { ...style, decimals: null }, language),
  })
}

export function leftOutSentence({ leftOut, style }: PortfolioResult, language: Language): Message | undefined {
  if (!leftOut) return undefined
  const gain = formatMoney(leftOut.gain, style, language)
  return message('portfolio.leftOut', { name: quoted(pickName(leftOut.name, leftOut.to)), gain })
}

/** What enters and what leaves. Empty where nothing does. */
export function switchesInWords({ enters, leaves, counts }: Switches): Name {
  const areRows = (enters.at(0) ?? leaves.at(0))?.row !== undefined
  const listed = (names: Name[], number: number) => (number > MOST_NAMED ? several(number, areRows) : names.map(quoted))
  const params = {
    enters: listed(enters.map(entering), counts.enters),
    leaves: listed(
      leaves.map(({ name }) => name),
      counts.leaves,
    ),
  }
  if (counts.leaves === 0) return counts.enters === 0 ? '' : message('portfolio.enters', params)
  return message(counts.enters === 0 ? 'portfolio.leaves' : 'portfolio.entersAndLeaves', params)
}

export function forcingSentence(forced: Forced, { style }: Pick<Slate, 'style'>, language: Language): Message {
  const params = { cost: formatMoney(Math.abs(forced.cost), style, language), switches: switchesInWords(forced) }
  const cost = forced.proved ? params.cost : message('portfolio.about', { amount: params.cost })
  if (forced.cost === 0) return message(forced.proved ? 'portfolio.forcingFree' : 'portfolio.forcingNearlyFree')
  return message(forced.cost > 0 ? 'portfolio.forcingCosts' : 'portfolio.forcingGains', { ...params, cost })
}

/** What a little more budget would buy. */
export function moreSentence({ measure, more }: Curve, { style }: Pick<Slate, 'style'>, language: Language): Message {
  if (!more) return message('portfolio.noMore', { name: measure.name })
  return message(`portfolio.more-${measure.objective}`, {
    name: measure.name,
    extra: measureText(more.extra, measure),
    gain: formatMoney(more.gain, style, language),
    switches: switchesInWords(more),
  })
}
