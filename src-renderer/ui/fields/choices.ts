import { spelledOut } from '#engine/base/words'

export interface Choice<Value> {
  value: Value
  label: string
}

export const choicesOf = <Value extends string>(values: readonly Value[]): Choice<Value>[] =>
  values.map((value) => ({ value, label: spelledOut(value) }))

export const choicesAmong = (records: readonly Option[]): Choice<string>[] =>
  records.map(({ id, name }) => ({ value: id, label: name }))

export const orNone = <Value>(label: string, choices: readonly Choice<Value>[]): Choice<Value | undefined>[] => [
  { value: undefined, label },
  ...choices,
]

/** A record in a picker. */
export interface Option {
  id: string
  name: string
  detail?: string
}
