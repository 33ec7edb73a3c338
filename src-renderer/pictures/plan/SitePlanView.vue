<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '#engine/base/fields'
import type { Site } from '#engine/campaign/records/site'
import type { SiteState } from '#engine/site/play/state'
import { setUpSite } from '#engine/site/setup'
import { useEditor } from '../../state/editor'
import CanvasFrame from '../../canvas/CanvasFrame.vue'
import { partAt } from './tokens'
import { usePlan } from './use-plan'

const props = defineProps<{
  site: Site
  /** Absent for the first. */
  floor?: Id
  state?: SiteState
  /** The wards that have just fired. */
  flashing?: ReadonlySet<Id | undefined>
}>()
const emit = defineEmits<{ pick: [thing: Id] }>()

const editor = useEditor()
const setup = computed(() => setUpSite(editor.campaign, props.site))
const { canvas, picture } = usePlan(
  () => setup.value,
  () => ({ floor: props.floor, state: props.state, flashing: props.flashing }),
)

canvas.listen({
  handleAt(spot) {
    const part = partAt(picture.value.tokens, spot)
    return part && { click: () => emit('pick', part.token.thing.id) }
  },
})
</script>

<!-- A site's plan, to look at and to point at, but not to edit. -->
<template>
  <CanvasFrame :canvas :label="`Plan of ${site.name}`" fit-label="Fit the plan" />
</template>
