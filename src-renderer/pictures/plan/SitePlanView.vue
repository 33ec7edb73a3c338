<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import type { Id } from '#engine/base/fields'
import type { Site } from '#engine/campaign/records/site'
import type { SiteState } from '#engine/site/play/state'
import { setUpSite } from '#engine/site/setup'
import { useEditor } from '../../state/editor'
import CanvasTools from '../../canvas/CanvasTools.vue'
import { partAt } from './tokens'
import { usePlan } from './use-plan'

const props = defineProps<{
  site: Site
  state?: SiteState
  /** The wards that have just fired. */
  flashing?: ReadonlySet<Id | undefined>
}>()
const emit = defineEmits<{ pick: [thing: Id] }>()

const editor = useEditor()
const setup = computed(() => setUpSite(editor.campaign, props.site))
const { camera, picture, spotAt } = usePlan(
  useTemplateRef('host'),
  () => setup.value,
  () => ({ state: props.state, flashing: props.flashing }),
)

function onPress(event: PointerEvent) {
  const hit = partAt(picture.value.tokens, spotAt(event)!)
  camera.pan(event, () => hit && emit('pick', hit.token.thing.id))
}
</script>

<!-- A site's plan, to look at and to point at, but not to edit. -->
<template>
  <div class="canvas-frame">
    <div ref="host" class="canvas-host" role="img" :aria-label="`Plan of ${site.name}`" @pointerdown="onPress" />
    <CanvasTools :camera fit-label="Fit the plan" />
  </div>
</template>
