import { computed, onScopeDispose, shallowRef, watch } from 'vue'
import { dropOnSite, type SiteDrag, type SiteDropTarget } from '#engine/site/drops'
import { useEditor } from '../../../state/editor'
import type { Carried } from '../../../canvas/carrier'
import { drop, planCarrier } from '../placing'
import { useSite } from '../site-store'
import { partAt, type PlanToken } from '../../../pictures/plan/tokens'
import type { PlanCanvas } from '../../../pictures/plan/use-plan'

/** While something is carried: where it could go, and what letting go here would do. */
export function useCarrying({ picture, camera, spotAt, feetAt, snap }: PlanCanvas) {
  const [editor, store] = [useEditor(), useSite()]
  const load = computed(() => planCarrier.carried.value?.load)

  /** The site as the drag began, since the plan shows a preview meanwhile. */
  const before = shallowRef<{ setup: NonNullable<typeof store.setup>; tokens: PlanToken[] }>()
  watch(
    load,
    (taken) => {
      store.preview = undefined
      before.value = taken && { setup: store.setup!, tokens: picture.value.tokens }
      if (taken?.kind === 'things') camera.hold()
    },
    { flush: 'sync' },
  )

  function aimOf({ load, at }: Carried<SiteDrag>) {
    const spot = spotAt(at)
    if (!spot || !before.value) return undefined
    const inHand = new Set(load.kind === 'things' ? load.things.map(({ id }) => id) : [])
    const hit = partAt(before.value.tokens, spot, ({ thing }) => inHand.has(thing.id))
    const target: SiteDropTarget = { at: snap(feetAt(spot)), thing: hit?.token.thing, ward: hit?.badge?.ward }
    return { at, hit, target, drop: dropOnSite(editor.campaign, before.value.setup, load, target) }
  }

  const aim = computed(() => planCarrier.carried.value && aimOf(planCarrier.carried.value))

  // Things are shown where they would land. A ward waits for the drop, so that its targets stay still.
  const previewed = computed(() => {
    const { target, drop } = aim.value ?? {}
    const isShown = load.value?.kind !== 'phrase' && load.value?.kind !== 'ward'
    return isShown && drop?.edit ? JSON.stringify([drop.caption, target!.at]) : undefined
  })
  watch(previewed, (key) => {
    if (key) camera.hold()
    store.preview = key ? aim.value!.drop.edit : undefined
  })

  const lit = computed(() => {
    const [taken, { setup, tokens = [] } = {}] = [load.value, before.value]
    if (taken?.kind !== 'phrase' && taken?.kind !== 'ward') return []
    return tokens.filter(({ thing }) => {
      const { landsOn, objection } = dropOnSite(editor.campaign, setup!, taken, { at: thing.at, thing })
      return landsOn && !objection
    })
  })

  planCarrier.onDrop((carried) => {
    const target = aimOf(carried)?.target
    store.preview = undefined
    if (target) drop(carried.load, target)
  })
  onScopeDispose(() => (store.preview = undefined))

  return { aim, lit }
}
