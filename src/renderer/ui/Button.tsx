import type { LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'

interface Props extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet'
  icon?: LucideIcon
}

export function Button({ variant = 'plain', icon: Icon, className = '', children, ...rest }: Props) {
  return (
    <button type="button" className={`button ${variant} ${className}`} {...rest}>
      {Icon && <Icon />}
      {children}
    </button>
  )
}

export function IconButton({ label, ...rest }: Props & { label: string; icon: LucideIcon }) {
  return (
    <Button variant="quiet" aria-label={label} title={label} {...rest} className={`icon ${rest.className ?? ''}`} />
  )
}
