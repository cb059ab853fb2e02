import { t } from '../../state/language'
import { CommandButton } from '../../ui/CommandMenu'
import { Section } from '../../ui/View'
import { clipboardCommands } from './clipboard'
import { nodeCommands } from './commands'

/** What the inspector shows while several branches are selected. */
export function SeveralInspector({ count }: { count: number }) {
  const { copy, cut, duplicate } = clipboardCommands
  return (
    <Section title={t('structure.selected', { count })} hint={t('structure.selectedHint')}>
      {[copy, cut, duplicate, nodeCommands.remove].map((command) => (
        <CommandButton key={command.label} command={command} variant="plain" />
      ))}
    </Section>
  )
}
