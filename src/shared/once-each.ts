/** Works a result out once for each object, and keeps it for as long as that object lives. */
export function onceEach<Key extends object, Value>(work: (key: Key) => Value): (key: Key) => Value {
  const known = new WeakMap<Key, Value>()
  return (key) => (known.has(key) ? known : known.set(key, work(key))).get(key) as Value
}
