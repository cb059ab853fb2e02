import { Fragment, type ComponentProps } from 'react'

/** Figures, each after its name. */
export const Facts = ({ facts, className = '', ...rest }: ComponentProps<'dl'> & { facts: readonly string[][] }) => (
  <dl className={`facts ${className}`} {...rest}>
    {facts.map(([name, figure], nth) => (
      <Fragment key={nth}>
        <dt>{name}</dt>
        <dd>{figure}</dd>
      </Fragment>
    ))}
  </dl>
)
