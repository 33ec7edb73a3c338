import type { Component } from 'vue'
import type { Breaks } from '#engine/sheets/paginate'

export interface Placing extends Breaks {
  /** The running title of any page that begins with it. */
  section: string
  /** What surrounds such a page: the GM's heading and folio, a border that tells a player nothing, or nothing. */
  frame?: 'gm' | 'player' | 'none'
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
