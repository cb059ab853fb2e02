import { bestMissed } from '@shared/analyses/portfolio/funded'
import type { Alternative, PortfolioResult } from '@shared/analyses/portfolio/result'
import { measureHeading, worthHeading } from '@shared/analyses/portfolio/sentences'
import { formatMoney, formatNumber } from '@shared/format'
import type { Portfolio } from '@shared/project/portfolio-record'
import { Check, Minus } from 'lucide-react'
import { nameText, t, useLanguage } from '../../state/language'
import { ForceButtons } from './ForceButtons'
import { openTree } from './Frame'

/** The projects keep their order, so that none moves from under the pointer when it is forced. */
export function ProjectTable({ portfolio, result }: { portfolio: Portfolio; result: PortfolioResult }) {
  const language = useLanguage()
  const { prospects, measures, style, objective } = result
  const money = (amount: number) => formatMoney(amount, style, language)
  const cellsOf = ({ name, value, amounts }: Alternative) => [
    nameText(name),
    money(value),
    ...amounts.map((each) => formatNumber(each)),
  ]
  return (
    <div className="portfolio-projects">
      <table className="table" aria-label={t('portfolioView.projects')}>
        <thead>
          <tr>
            <th scope="col">{t('portfolio.project')}</th>
            <th scope="col">{t('portfolio.chosen')}</th>
            <th scope="col" className="numeric">
              {t(worthHeading(objective))}
            </th>
            {measures.map((measure) => (
              <th key={measure.id} scope="col" className="numeric">
                {measureHeading(measure)}
              </th>
            ))}
            <th scope="col">{t('portfolioView.force')}</th>
          </tr>
        </thead>
        <tbody>
          {prospects.map((prospect) => {
            const taken = prospect.alternatives[prospect.chosen]
            const missed = bestMissed(prospect, result)
            const name = nameText(prospect.name)
            const Icon = taken.funded ? Check : Minus
            return (
              <tr key={prospect.key} data-funded={taken.funded}>
                <th scope="row">
                  <span className="row">
                    <Icon
                      role="img"
                      aria-hidden={false}
                      aria-label={t(taken.funded ? 'portfolioView.funded' : 'portfolioView.notFunded')}
                    />
                    <button className="link" onClick={() => openTree(prospect.tree)}>
                      {name}
                    </button>
                  </span>
                </th>
                {cellsOf(taken).map((text, nth) => (
                  <td key={nth} className={nth > 0 ? 'numeric' : undefined}>
                    {(!missed || taken.value !== 0 || taken.amounts.some(Boolean)) && <div>{text}</div>}
                    {/* A line through a figure would hide its minus sign. */}
                    {missed && (nth > 0 ? <i>{cellsOf(missed)[nth]}</i> : <s>{cellsOf(missed)[0]}</s>)}
                  </td>
                ))}
                <td>
                  <ForceButtons portfolio={portfolio} project={prospect.key} name={name} />
                </td>
              </tr>
            )
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={2}>
              {t('portfolio.total')}
            </th>
            <td className="numeric">{money(result.value)}</td>
            {measures.map(({ id, total }) => (
              <td key={id} className="numeric">
                {formatNumber(total)}
              </td>
            ))}
            <td />
          </tr>
        </tfoot>
      </table>
      {prospects.some((each) => bestMissed(each, result)) && <p className="hint">{t('portfolioView.missedHint')}</p>}
    </div>
  )
}
