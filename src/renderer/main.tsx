import { createRoot } from 'react-dom/client'
import './ui/tokens.css'
import './ui/controls.css'
import './ui/overlays.css'
import './ui/view.css'
import { App } from './shell/App'
import { startCommands } from './shell/commands'
import { leaveKeysToInputMethods } from './state/input-method'
import { startSession } from './state/session'
import { widthOf } from './ui/text-width'
import { warnOfKeptData } from './views/versions/kept-data'

leaveKeysToInputMethods()
const started = startSession()
// Has the font loaded while the file opens, which the first view would otherwise wait for.
widthOf('0')
await started
startCommands()
warnOfKeptData()

const root = document.getElementById('root')
if (root) createRoot(root).render(<App />)

// Only the command line's window is asked for a format.
if (new URLSearchParams(location.search).has('format'))
  void import('./views/report/unattended').then(({ drawUnattended }) => drawUnattended())
