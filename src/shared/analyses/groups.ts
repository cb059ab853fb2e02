/** For each of `count` things, the first of those that `pairs` tie it to, directly or through others. */
export function groupsAmong(count: number, pairs: readonly (readonly number[])[]): Int32Array {
  const neighbours = Array.from({ length: count }, (): number[] => [])
  for (const [a, b] of pairs) {
    neighbours[a].push(b)
    neighbours[b].push(a)
  }
  const groups = new Int32Array(count).fill(-1)
  for (let first = 0; first < count; first++) {
    if (groups[first] >= 0) continue
    const members = new Set([first])
    for (const member of members) {
      groups[member] = first
      for (const next of neighbours[member]) members.add(next)
    }
  }
  return groups
}
