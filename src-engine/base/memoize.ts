/** A pure function of plain data that keeps its latest few answers. Callers share them, so must not change them. */
export function memoize<Args extends unknown[], Result>(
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

/** A pure function of one thing that never changes. The very same thing gives the very same answer while it lives. */
export function memoizeByIdentity<Subject extends object, Result extends object | string>(
  work: (subject: Subject) => Result,
): (subject: Subject) => Result {
  const known = new WeakMap<Subject, Result>()
  return (subject) => {
    let result = known.get(subject)
    if (!result) known.set(subject, (result = work(subject)))
    return result
  }
}
