import { create } from 'zustand'
import type { Picked } from '../../worker/sensitivity'
import { useSensitivityView } from './view'

/** It outlasts the view, so that a look at the tree loses nothing. */
export const useOneWayChoice = create<{ picked?: Picked }>(() => ({}))

export function showOneWay(picked: Picked): void {
  useOneWayChoice.setState({ picked })
  useSensitivityView.setState('oneWay', true)
}
