import { startTransition, useEffect, useState, type ComponentType } from 'react'

/** As `lazy`, but drawn as soon as its code has come: React holds back what has suspended for 300 ms. */
export function fetched<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  let known: ComponentType<Props> | undefined
  return function Fetched(props: Props) {
    const [View, setView] = useState(() => known)
    useEffect(() => {
      // Thrown from the update, a failure reaches the error boundary.
      if (!View)
        load().then(
          (view) => startTransition(() => setView(() => (known = view))),
          (error: unknown) =>
            setView(() => {
              throw error
            }),
        )
    }, [View])
    return View && <View {...props} />
  }
}
