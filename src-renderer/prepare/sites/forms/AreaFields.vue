<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '#engine/base/fields'
import type { Room } from '#engine/campaign/records/floor'
import type { Ward } from '#engine/campaign/records/site'
import { distanceText } from '#engine/base/words'
import { floorOf } from '#engine/site/floors'
import { thingsInside, type SiteWard } from '#engine/site/wards'
import { confineWard } from '#engine/ward/edits'
import { useEditor } from '../../../state/editor'
import ChipList from '../../../ui/ChipList.vue'
import type { Binding } from '../../../ui/fields/binding'
import type { Option } from '../../../ui/fields/choices'
import PickerField from '../../../ui/fields/PickerField.vue'
import { toggled } from '../../../ui/toggled'
import VirtualList from '../../../ui/VirtualList.vue'
import { captionsFor } from '../../../pictures/plan/captions'
import { sortOf } from '../../../pictures/plan/icons'
import { useSite } from '../site-store'
import ThingIcon from '../../../pictures/plan/ThingIcon.vue'

const props = defineProps<{ ward: SiteWard; form: Binding<Ward> }>()

const store = useSite()
const confines = computed(() => store.site!.rooms.filter(({ id }) => props.ward.record.rooms.includes(id)))
const toggleRoom = (id: Id) => useEditor().perform(confineWard(props.ward, toggled(props.ward.record.rooms, id)))

function otherRooms(): Option[] {
  const site = store.site!
  const floorName = (room: Room) => (site.floors.length > 1 ? floorOf(site, room).name : undefined)
  const others = site.rooms.filter((room) => !confines.value.includes(room))
  return others.map((room) => ({ id: room.id, name: room.name, detail: floorName(room) }))
}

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
  <PickerField
    label="Confined to"
    :placeholder="confines.length > 0 ? 'Add another room' : 'No room: walls do not stop it'"
    :options="otherRooms"
    @pick="toggleRoom"
  />
  <ChipList label="Its rooms" :names="confines.map(({ name }) => name)" @remove="toggleRoom(confines[$event]!.id)" />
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
