<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { bindRecord } from '../../../state/bindings'
import { dropImage } from '../../../state/files'
import CanvasTools from '../../../canvas/CanvasTools.vue'
import CarriedChip from '../../../canvas/CarriedChip.vue'
import { addPaintedShape } from '../../../canvas/painted-shape'
import { offerFileDrop } from '../../../ui/file-drops'
import ActionMenu from '../../../ui/ActionMenu.vue'
import DropCaption from '../../../ui/DropCaption.vue'
import { useSite } from '../site-store'
import { useOdds } from '../walk/odds-store'
import { useReplay } from '../walk/replay-store'
import { useWalk } from '../walk/walk-store'
import { paintOverlay, type PlanOverlay } from '../../../pictures/plan/paint-overlay'
import type { PlanOptions } from '../../../pictures/plan/picture'
import { spotOf } from '../../../pictures/plan/shapes'
import type { PlanPart } from '../../../pictures/plan/tokens'
import { useCarrying } from './use-carrying'
import { useGestures } from './use-gestures'
import { usePlan } from '../../../pictures/plan/use-plan'

const [store, walk, chances, replay] = [useSite(), useWalk(), useOdds(), useReplay()]

function options(): PlanOptions {
  const { current } = replay
  if (current) {
    return {
      state: current.state,
      flashing: new Set(current.log.flatMap(({ kind, ward }) => (kind === 'fired' ? ward : []))),
    }
  }
  return store.panel === 'walk' && !store.ward
    ? { steps: walk.script!.steps, odds: chances.fitting }
    : { focus: store.ward }
}

// The last site stays for the moment between its deletion and this component's end.
const setup = computed<NonNullable<typeof store.setup>>((last) => store.setup ?? last!)
const plan = usePlan(useTemplateRef('host'), () => setup.value, options)
const { aim, lit } = useCarrying(plan)
const { box, rooms, hitUnder, onPress, onKey } = useGestures(plan)
const pointed = shallowRef<PlanPart>()

const selected = computed(() => {
  const things = new Set(store.things)
  return plan.picture.value.tokens.flatMap((token): PlanPart[] => [
    ...(things.has(token.thing) ? [{ token }] : []),
    ...token.badges.filter(({ ward }) => ward === store.ward).map((badge) => ({ token, badge })),
  ])
})

function acting(): string[] {
  if (replay.current) return walk.script!.steps[replay.current.step ?? -1]?.by ?? []
  return store.panel === 'walk'
    ? [...walk.actors, ...('item' in walk.means ? [walk.means.item] : [])].map(({ id }) => id)
    : []
}

function overlay(): PlanOverlay {
  const { tokens, pixelsPerFoot } = plan.picture.value
  const { hit, drop } = aim.value ?? {}
  const outline =
    store.room && !store.isOutlining ? [...store.room.outline, store.room.outline[0]!] : rooms.sketch.value
  const actors = acting()
  return {
    selected: selected.value,
    acting: tokens.filter(({ thing }) => actors.includes(thing.id)),
    lit: lit.value,
    hovered: hit &&
      drop?.landsOn && {
        ...hit,
        badge: drop.landsOn === 'ward' ? hit.badge : undefined,
        isRefused: Boolean(drop.objection),
      },
    corners: outline.map((at) => spotOf(at, pixelsPerFoot)),
    box: box.value,
  }
}
addPaintedShape(plan.overlayLayer, 'plan-overlay', overlay, paintOverlay)

watch(
  () => store.selection,
  () => plan.reveal(selected.value.map(({ token }) => token.thing.at)),
)

const legend = computed(() => {
  if (store.isOutlining) return 'Drag a rectangle, or click each corner and then the first again.'
  if (plan.picture.value.isCrowded) return 'Zoom in for names and wards.'
  if (replay.frames) return undefined
  if (setup.value.things.length === 0) return 'Drag a door, a chest or a guard here.'
  if (store.panel === 'walk') return 'Click who acts, then each thing that he touches.'
  return setup.value.wards.length === 0
    ? 'Drag a phrase from the library onto a thing, or select it and compose one.'
    : undefined
})

function onMove(event: PointerEvent) {
  pointed.value = aim.value || store.isOutlining ? undefined : hitUnder(event)
  rooms.follow(event)
}

onKeyStroke('Escape', ({ target }) => {
  if (store.isOutlining) store.isOutlining = false
  else if ((target as Element).matches('body, .canvas-host')) store.deselect()
})

offerFileDrop({
  hint: 'an image to use it as the floor plan',
  extensions: ['png', 'jpg', 'jpeg', 'webp'],
  take: (file) => dropImage(file, bindRecord('sites', store.site!.id).at('image')),
})
</script>

<template>
  <div class="canvas-frame">
    <ActionMenu :groups="['site', 'canvas']">
      <div
        ref="host"
        class="canvas-host"
        :class="{ pointing: pointed, outlining: store.isOutlining }"
        role="img"
        tabindex="-1"
        aria-label="The site as a plan. The outline lists the same."
        :title="pointed?.badge && `${pointed.badge.ward.name}: ${pointed.badge.ward.record.phrase}`"
        data-testid="site-plan"
        @pointerdown="onPress"
        @pointermove="onMove"
        @keydown="onKey"
      />
    </ActionMenu>
    <CanvasTools :camera="plan.camera" fit-label="Fit the plan" />
    <p v-if="legend" class="canvas-legend hint">{{ legend }}</p>
    <CarriedChip v-if="aim && (aim.drop.landsOn || !aim.drop.edit)" :at="aim.at">
      <DropCaption :caption="aim.drop.caption" :objection="aim.drop.objection" />
    </CarriedChip>
  </div>
</template>

<style scoped>
.pointing {
  cursor: pointer;
}

.outlining {
  cursor: crosshair;
}
</style>
