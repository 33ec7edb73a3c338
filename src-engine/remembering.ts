/** A pure function of plain data that keeps its latest few answers. Callers share them, so must not change them. */
export function remembering<Args extends unknown[], Result>(
  answers: number,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  const known = new Map<string, Result>()
  return (...args) => {
    const key = JSON.stringify(args)
    const result = known.has(key) ? known.get(key)! : work(...args)
    known.delete(key)
    known.set(key, result)
    if (known.size > answers) known.delete(known.keys().next().value!)
    return result
  }
}
