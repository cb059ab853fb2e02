import { createContext, use } from 'react'

/** The sections that the user has unticked. */
export const Omitted = createContext<readonly string[]>([])

export const useIsIncluded = (section: string): boolean => !use(Omitted).includes(section)
