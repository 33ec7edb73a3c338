// Carrying people about the ritual screen, and putting them down.
import { computed, onScopeDispose, shallowReactive } from 'vue'
import { useEditor } from '../../state/editor'
import { createCarrier } from '../../canvas/carrier'
import type { Spot } from '../../canvas/geometry'
import { useNotices } from '../../state/notices'
import { dropsOf, isAt, nameOf, type Load, type RitualDrop, type RitualDropTarget } from '#engine/ritual/drops'
import { useRitual } from './ritual-store'

/** The first load is the one that was picked up. */
export const sourceCarrier = createCarrier<Load[]>()

/** A part of the screen that takes drops. */
interface Zone {
  /** Undefined if the window position is not over it. */
  targetAt(at: Spot, loads: Load[]): RitualDropTarget | undefined
  beforeDrop?(target: RitualDropTarget): void
}

interface Aim {
  at: Spot
  loads: Load[]
  drop: RitualDrop
  zone?: Zone
  target?: RitualDropTarget
}

const zones = shallowReactive(new Set<Zone>())

/** Adds a zone for as long as the calling component lives. */
export function offerZone(zone: Zone): void {
  zones.add(zone)
  onScopeDispose(() => zones.delete(zone))
}

function dropsFor(loads: Load[]) {
  const { setup, verdict } = useRitual()
  return dropsOf(loads, useEditor().campaign, setup!, verdict?.mages)
}

const carriedLoads = computed(() => sourceCarrier.carried.value?.load)

/** What each target would do with whatever is being carried. */
export const carriedDrops = computed(() => carriedLoads.value && dropsFor(carriedLoads.value))

/** While something is carried: what letting go here would do. */
export const aim = computed((): Aim | undefined => {
  if (!sourceCarrier.carried.value) return undefined
  const { at, load: loads } = sourceCarrier.carried.value
  for (const zone of zones) {
    const target = zone.targetAt(at, loads)
    if (target) return { at, loads, zone, target, drop: carriedDrops.value!(target) }
  }
  return { at, loads, drop: { caption: nameOf(loads) } }
})

sourceCarrier.onDrop(({ load }) => {
  const { zone, target } = aim.value ?? {}
  if (!zone || !target) return
  zone.beforeDrop?.(target)
  place(load, target)
})

export function place(loads: Load[], target: RitualDropTarget, gesture?: symbol): void {
  const { edit, caption, berth } = dropsFor(loads)(target)
  if (!edit) return target.kind === 'away' ? undefined : useNotices().show({ message: `${caption}.` })
  useEditor().perform(edit, gesture)

  // Of a split crowd, the part that has just moved is the one that the GM has in mind.
  const store = useRitual()
  const { id } = loads[0]!.source.record
  const moved = store.stands.find((stand) => stand.source.record.id === id && isAt(stand, berth))
  if (berth && moved && store.selectedSource?.record.id === id) store.select(moved)
}
