import { flushSync } from 'react-dom'
import { createStore, useStore, type StoreApi, type UseBoundStore } from 'zustand'

/** A window that is out of sight paints no frames. */
const LONGEST_WAIT = 50
/** Whatever the user does next meets views that are up to date. */
const NEXT_ACTS = ['keydown', 'beforeinput', 'pointerdown']

const PAUSE = 300

/** What is to be done once the key is painted. Null unless one is waiting to be. */
let held: Set<() => void> | null = null
let waitsForPause = false
let timer: ReturnType<typeof setTimeout> | undefined

/** For a view too slow to follow each key: until the result is called, views are dimmed and wait for a pause in typing. */
export function waitForPauses(): () => void {
  waitsForPause = true
  return () => void (waitsForPause = false)
}

function isMoreTyping(event: Event): boolean {
  if (!(event.target instanceof HTMLElement && event.target.dataset.edits)) return false
  if (event instanceof InputEvent) return /^(insertText|insertCompositionText|deleteContent)/.test(event.inputType)
  if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.metaKey || event.altKey) return false
  return event.key.length === 1 || ['Backspace', 'Delete', 'Shift', 'Process'].includes(event.key)
}

function catchUp(event?: Event): void {
  const waiting = held
  if (!waiting || (waitsForPause && event && isMoreTyping(event))) return
  held = null
  clearTimeout(timer)
  for (const act of NEXT_ACTS) removeEventListener(act, catchUp, true)
  flushSync(() => waiting.forEach((task) => task()))
  document.body.classList.remove('behind-keys')
}

/**
 * Lets a field paint a typed character before the views draw what follows from it. The edit itself is not put off:
 * the document, undo and saving have it at once. `then` runs as the views catch up.
 */
export function paintKeyFirst(then: () => void): void {
  const waiting = (held ??= new Set()).add(then)
  for (const act of NEXT_ACTS) addEventListener(act, catchUp, true)
  clearTimeout(timer)
  timer = setTimeout(() => catchUp(), waitsForPause ? PAUSE : LONGEST_WAIT)
  if (waitsForPause) document.body.classList.add('behind-keys')
  // Unlike a timer, this runs ahead of the next frame.
  else
    requestAnimationFrame(
      () => void scheduler.postTask(() => held === waiting && catchUp(), { priority: 'user-blocking' }),
    )
}

/** Runs a task now or, while a key waits to be painted, once after that. */
export function afterKey(task: () => void): void {
  if (held) held.add(task)
  else task()
}

/** Like zustand's `create`, but its hook waits for `paintKeyFirst`. `getState` and `subscribe` do not. */
export function createBehindKeys<State>(initial: () => State): UseBoundStore<StoreApi<State>> {
  const store = createStore(initial)
  const forViews = {
    ...store,
    subscribe(redraw: (state: State, former: State) => void) {
      const tell = () => redraw(store.getState(), store.getState())
      return store.subscribe(() => afterKey(tell))
    },
  }
  const useSlice = (selector: (state: State) => unknown = (state) => state) => useStore(forViews, selector)
  return Object.assign(useSlice, store) as UseBoundStore<StoreApi<State>>
}
