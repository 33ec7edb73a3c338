import type { Component, InjectionKey, Ref } from 'vue'
import type { Breaks } from '#engine/sheets/paginate'

export interface BlockOptions extends Breaks {
  /** The running title of any page that begins with it. */
  section: string
  /** A name by which a contents page can ask where it fell. */
  anchor?: string
}

/** A piece of a sheet, which is never split between pages. */
export interface Block extends BlockOptions {
  component: Component
  props: object
}

export const block = <Props extends object>(
  component: new () => { $props: Props },
  props: NoInfer<Props>,
  options: BlockOptions,
): Block => ({ component, props, ...options })

/** True while a block is only being measured, when it may leave out whatever has no bearing on its height. */
export const IS_MEASURING: InjectionKey<boolean> = Symbol('is measuring')

/** The page on which each anchor fell, from 1. It is not given while blocks are measured. */
export const ANCHOR_PAGES: InjectionKey<Ref<ReadonlyMap<string | undefined, number>>> = Symbol('anchor pages')
