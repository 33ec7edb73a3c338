// Comparing plain data. A field that is undefined counts as absent, as it would in a file.
const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null

export const differingKeys = (a: object, b: object): string[] =>
  Object.keys({ ...a, ...b }).filter((key) => !isSame(Reflect.get(a, key), Reflect.get(b, key)))

export const isSame = (a: unknown, b: unknown): boolean =>
  a === b || (isContainer(a) && isContainer(b) && differingKeys(a, b).length === 0)
