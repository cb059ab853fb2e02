import { request } from '../../state/bridge'
import { useProject } from '../../state/project'
import { inTurn } from '../../state/session'

/** Which named version the project now is, or has changed since. */
export const presentEdition = () =>
  inTurn(async () => {
    const versions = await request('listVersions')
    return versions.some(({ name }) => name !== null) ? request('editionOf', useProject.getState()) : null
  })
