/** Works something out once for each draft, or other unchanging object, however often it is asked. */
export function oncePer<Key extends object, T>(workOut: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, workOut(key));
    return known.get(key) as T;
  };
}
