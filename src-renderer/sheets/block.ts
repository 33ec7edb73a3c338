import type { Component, InjectionKey } from 'vue'
import type { Breaks } from '#engine/sheets/paginate'

export interface Placing extends Breaks {
  /** The running title of any page that begins with it. */
  section: string
}

/** A piece of a sheet, which is never split between pages. */
export interface Block extends Placing {
  component: Component
  props: object
}

export const block = <Props extends object>(
  component: new () => { $props: Props },
  props: NoInfer<Props>,
  placing: Placing,
): Block => ({ component, props, ...placing })

/** True while a block is only being measured, when it may leave out whatever has no bearing on its height. */
export const IS_IN_GALLEY: InjectionKey<boolean> = Symbol('is in galley')
