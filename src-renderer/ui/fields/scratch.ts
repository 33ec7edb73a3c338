import { shallowRef } from 'vue'
import type * as z from 'zod'
import { Refusal } from '#engine/base/refusal'
import { capitalised } from '#engine/base/words'
import type { Bound } from './binding'

/** A figure that is checked like a record's field but is no part of the campaign. */
export function useScratch<Value>(schema: z.ZodType<Value>, first: Value): Bound<Value> {
  const held = shallowRef(first)
  return {
    isScratch: true,
    get value() {
      return held.value as Value
    },
    set(next) {
      const { error } = schema.safeParse(next)
      if (error) throw new Refusal(`${capitalised(error.issues[0]!.message)}.`)
      held.value = next
    },
  }
}
