import { createContext, use } from 'react'

/** True inside a report, where all the working shows and nothing can be edited. */
export const OnPaper = createContext(false)

export const useOnPaper = (): boolean => use(OnPaper)
