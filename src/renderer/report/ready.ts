import { linkedProject } from '../app/models'
import { runningJobs } from '../worker/client'

const CHECK_EVERY_MS = 50
/** One job's answer may start another, a frame later. */
const QUIET_CHECKS = 4

const isFitting = () =>
  [...(linkedProject().models?.values() ?? [])].some((model) => 'key' in model && model.key === 'tree.fitting')

/** Resolves once the report that is open has all its figures. */
export async function whenReportReady(): Promise<void> {
  for (let quiet = 0; quiet < QUIET_CHECKS;) {
    await new Promise((resolve) => setTimeout(resolve, CHECK_EVERY_MS))
    quiet = runningJobs.size === 0 && !isFitting() && document.querySelector('.paper') ? quiet + 1 : 0
  }
}
