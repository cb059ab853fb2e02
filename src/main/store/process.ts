// The utility process that holds one project's file, so that a slow disk stalls no window.
import { expose } from 'comlink'
import { endpointOf } from './endpoint'
import { chunkService, projectService } from './services'

process.parentPort.on('message', ({ data, ports: [port] }) =>
  expose(data === 'project' ? projectService : chunkService, endpointOf(port)),
)
