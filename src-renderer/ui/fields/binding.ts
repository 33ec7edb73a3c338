type Path = (string | number)[]

/** A value, and the way to change it. Setting throws a `Refusal` if the value is not allowed. */
export interface Bound<Value> {
  readonly value: Value
  /** It is no part of the campaign, so the campaign's undo does not reach it. */
  readonly isScratch?: boolean
  /** Sets with the same gesture make one undo step. */
  set(value: Value, gesture?: symbol): void
}

export interface Binding<Value> extends Bound<Value> {
  at<Key extends keyof Value & (string | number)>(key: Key): Binding<Value[Key]>
}

export function bind<Value>(
  value: Value,
  write: (path: Path, value: unknown, gesture?: symbol) => void,
): Binding<Value> {
  return {
    value,
    set: (next, gesture) => write([], next, gesture),
    at: (key) => bind(value[key], (path, next, gesture) => write([key, ...path], next, gesture)),
  }
}

/** A piece of the window's own state, such as the tab in view, as a field's value. */
export const bindState = <State, Key extends keyof State>(state: State, key: Key): Bound<State[Key]> => ({
  value: state[key],
  isScratch: true,
  set: (next) => (state[key] = next),
})
