interface Props {
  label: string
  value: string
  onChange: (text: string) => void
  className?: string
}

export const SearchInput = ({ label, value, onChange, className = '' }: Props) => (
  <input
    type="search"
    className={`input ${className}`}
    aria-label={label}
    placeholder={label}
    value={value}
    onChange={({ target }) => onChange(target.value)}
  />
)
