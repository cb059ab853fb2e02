import { Fragment, type ComponentProps } from 'react'
import { Sentence } from './Sentence'

/** Figures, each after its name. */
export const Facts = ({ facts, className = '', ...rest }: ComponentProps<'dl'> & { facts: readonly string[][] }) => (
  <dl className={`facts ${className}`} {...rest}>
    {facts.map(([name, figure], nth) => (
      <Fragment key={nth}>
        <dt>{name}</dt>
        <dd>
          <Sentence text={figure} />
        </dd>
      </Fragment>
    ))}
  </dl>
)
