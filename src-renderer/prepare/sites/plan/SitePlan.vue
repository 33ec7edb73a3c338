<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { computed, watch } from 'vue'
import { bindRecord } from '../../../state/bindings'
import { dropImage } from '../../../state/files'
import CanvasFrame from '../../../canvas/CanvasFrame.vue'
import { offerFileDrop } from '../../../ui/file-drops'
import { siteDrags } from '../placing'
import { useSite } from '../site-store'
import { useOdds } from '../walk/odds-store'
import { useReplay } from '../walk/replay-store'
import { useWalk } from '../walk/walk-store'
import { paintOverlay, type PlanOverlay } from '../../../pictures/plan/paint-overlay'
import type { PlanOptions } from '../../../pictures/plan/picture'
import { spotOf } from '../../../pictures/plan/shapes'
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
const plan = usePlan(() => setup.value, options)
const { selected, lit, corners, onKey } = useGestures(plan)

function acting(): string[] {
  if (replay.current) return walk.script!.steps[replay.current.step ?? -1]?.by ?? []
  return store.panel === 'walk'
    ? [...walk.actors, ...('item' in walk.means ? [walk.means.item] : [])].map(({ id }) => id)
    : []
}

function overlay(): PlanOverlay {
  const { tokens, pixelsPerFoot } = plan.picture.value
  const { onto, objection } = siteDrags.outcome.value ?? {}
  const actors = acting()
  return {
    selected: selected.value,
    acting: tokens.filter(({ thing }) => actors.includes(thing.id)),
    lit: lit.value,
    onto,
    isRefused: Boolean(objection),
    corners: corners().map((at) => spotOf(at, pixelsPerFoot)),
  }
}
plan.canvas.addLayer('plan-overlay', overlay, paintOverlay)

watch(
  () => store.selection,
  () => plan.canvas.reveal(selected.value.map(({ token }) => token)),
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
  <CanvasFrame
    :canvas="plan.canvas"
    :legend
    :menu="['site', 'canvas']"
    label="The site as a plan. The outline lists the same."
    fit-label="Fit the plan"
    @keydown="onKey"
  />
</template>
