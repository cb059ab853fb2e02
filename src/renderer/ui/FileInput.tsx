import type { Ref } from 'react'

interface Props {
  ref: Ref<HTMLInputElement>
  accept: string
  label: string
  onChoose: (file: File) => void
}

/** Unseen. A button opens it with `click`. */
export const FileInput = ({ label, onChoose, ...rest }: Props) => (
  <input
    {...rest}
    type="file"
    hidden
    aria-label={label}
    onChange={({ target }) => {
      if (target.files?.[0]) onChoose(target.files[0])
      // So that a file that has been put right can be picked again.
      target.value = ''
    }}
  />
)
