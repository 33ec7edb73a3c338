/** The keys that lead from a value to one inside it. */
export type Path = (string | number)[]

type Container = Record<string | number, unknown>

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (value as Container | undefined)?.[key], root)

/** Makes any object that the path lacks. An undefined value removes the field, so that it follows its default again. */
export function setAt(root: object, path: Path, value: unknown): void {
  if (value === undefined) return removeAt(root, path)
  const parent = path.slice(0, -1).reduce((object, key) => (object[key] ??= {}) as Container, root as Container)
  parent[path.at(-1)!] = value
}

export function removeAt(root: object, path: Path): void {
  const parent = valueAt(root, path.slice(0, -1)) as Container | unknown[] | undefined
  const key = path.at(-1)!
  if (Array.isArray(parent)) parent.splice(Number(key), 1)
  else if (parent) Reflect.deleteProperty(parent, key)
}
