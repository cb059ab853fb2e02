/** Records that were read back from a file are equal to those in the window without being the same objects. */
export function isEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false
  return Object.keys({ ...a, ...b }).every((key) => isEqual(Reflect.get(a, key), Reflect.get(b, key)))
}
