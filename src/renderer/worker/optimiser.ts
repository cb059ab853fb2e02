import { runHighs } from '@shared/analyses/portfolio/search/highs'
import { expose } from 'comlink'

// The only thread that may run WebAssembly: `main/shell/security.ts` knows it by this file's name.
expose(runHighs)
