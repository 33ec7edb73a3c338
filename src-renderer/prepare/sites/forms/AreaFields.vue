<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '#engine/base/fields'
import type { Ward } from '#engine/campaign/records/site'
import { distanceText } from '#engine/base/words'
import { thingsInside, type SiteWard } from '#engine/site/wards'
import type { Binding } from '../../../ui/fields/binding'
import { choicesAmong, orNone } from '../../../ui/fields/choices'
import SelectField from '../../../ui/fields/SelectField.vue'
import { toggled } from '../../../ui/toggled'
import VirtualList from '../../../ui/VirtualList.vue'
import { captionsFor } from '../../../pictures/plan/captions'
import { sortOf } from '../../../pictures/plan/icons'
import { useSite } from '../site-store'
import ThingIcon from '../../../pictures/plan/ThingIcon.vue'

const props = defineProps<{ ward: SiteWard; form: Binding<Ward> }>()

const store = useSite()
const rooms = computed(() => orNone('No room: walls do not stop it', choicesAmong(store.site!.rooms)))
const confinement = computed(() => {
  const { value, set } = props.form.at('rooms')
  return { value: value[0], set: (room: Id | undefined) => set(room ? [room] : []) }
})
const label = computed(() => `Within ${distanceText(props.ward.area!.radiusFeet, store.setup!)}`)
const captionOf = computed(() => captionsFor(props.ward))

/** Those inside, then the rest, who may yet walk in. */
const rows = computed(() => {
  const { things } = store.setup!
  const inside = new Set(thingsInside(props.ward, things))
  const outside = things.filter((thing) => !inside.has(thing) && thing.index !== props.ward.bearer)
  return [...inside, ...outside].map((thing) => ({
    thing,
    caption: inside.has(thing) ? captionOf.value(thing) : undefined,
  }))
})

function toggleExempt(id: Id) {
  const exempt = props.form.at('exempt')
  exempt.set(toggled(exempt.value, id))
}
</script>

<template>
  <SelectField label="Confined to" :bound="confinement" :choices="rooms" />
  <p class="cluster hint">
    <span class="grow">{{ label }}</span>Exempt
  </p>
  <VirtualList
    v-slot="{ item: { thing, caption } }"
    class="list"
    :label
    :items="rows"
    :row-height="26"
    :key-of="(row) => row.thing.id"
  >
    <label class="cluster grow entry" :class="{ note: !caption }">
      <ThingIcon :sort="sortOf(thing)" :size="16" />
      <span class="clipped grow">{{ thing.name }}</span>
      <span class="hint figure" :class="{ good: caption?.tone === 'safe', warning: caption?.tone === 'danger' }">{{
        caption?.text ?? 'outside'
      }}</span>
      <input
        type="checkbox"
        :aria-label="`Exempt ${thing.name}`"
        :checked="ward.exempt.has(thing.id)"
        @change="toggleExempt(thing.id)"
      />
    </label>
  </VirtualList>
</template>

<style scoped>
.list {
  flex: none;
  max-height: 208px;
  margin: -6px -6px 0;
}

.entry {
  gap: 6px;
}
</style>
