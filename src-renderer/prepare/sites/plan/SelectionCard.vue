<script setup lang="ts">
import { ArrowLeft, Package, Pentagon, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { counted } from '#engine/base/words'
import { bindThing } from '../../../forms/things'
import { bindRecord } from '../../../state/bindings'
import { useActions } from '../../../ui/actions'
import type { Anchor } from '../../../ui/card-place'
import { WORDS } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import FloatingCard from '../../../ui/FloatingCard.vue'
import IconButton from '../../../ui/IconButton.vue'
import RoomForm from '../forms/RoomForm.vue'
import ThingForm from '../forms/ThingForm.vue'
import WardForm from '../forms/WardForm.vue'
import { wardsInQuestion } from '../site-actions'
import { useSite } from '../site-store'

defineProps<{ anchor?: Anchor }>()

const [store, actions] = [useSite(), useActions()]
const thing = computed(() => (store.things.length === 1 ? store.things[0] : undefined))
const bearer = computed(() => store.setup!.things[store.ward?.bearer ?? -1])
const key = computed(() => String([store.selection?.member, store.selection?.ids]))

const name = computed(() => {
  const [site, { ward, room }] = [bindRecord('sites', store.site!.id), store]
  if (ward) return { label: 'Ward name', bound: site.at('wards').at(ward.index).at('name') }
  if (room) return { label: 'Room name', bound: site.at('rooms').at(store.site!.rooms.indexOf(room)).at('name') }
  if (!thing.value) return undefined
  const { set } = bindThing(site.value, site.value.things[thing.value.index]!).at('name')
  return { label: 'Name', bound: { value: thing.value.name, set } }
})
</script>

<template>
  <FloatingCard label="Details" :anchor @close="store.deselect">
    <template #title>
      <TypedField v-if="name" :key class="name" v-bind="name" :as="WORDS" hides-label />
      <h2 v-else class="title">{{ counted(store.things.length, 'thing') }}</h2>
    </template>
    <WardForm v-if="store.ward" :key :ward="store.ward" />
    <RoomForm v-else-if="store.room" :key="`room ${key}`" :room="store.room" />
    <ThingForm v-else-if="thing" :key="`thing ${key}`" :thing />
    <p v-else class="hint padded">Drag them together, outline a room round them, or save their wards as a kit.</p>
    <div class="cluster foot">
      <button v-if="bearer" class="row grow note" @click="store.select('things', bearer.id)">
        <ArrowLeft /><span class="clipped">On {{ bearer.name }}</span>
      </button>
      <IconButton
        v-if="store.things.length > 0"
        label="Outline a room round it"
        :icon="Pentagon"
        @click="actions.run('room-around')"
      />
      <IconButton
        v-if="!store.room && wardsInQuestion().length > 0"
        label="Save as a kit"
        :icon="Package"
        @click="actions.run('save-kit')"
      />
      <IconButton label="Delete" :icon="Trash2" data-removes @click="actions.run('delete-selected')" />
    </div>
  </FloatingCard>
</template>

<style scoped>
.name {
  margin-left: -8px;
}

.name :deep(.input) {
  padding-block: 1px;
  font: 600 19px/24px var(--display);
}

.name :deep(.input:not(:hover, :focus, [aria-invalid='true'])) {
  border-color: transparent;
  background: none;
}

.foot {
  justify-content: end;
  gap: 0;
  padding: 4px 6px 4px 4px;
}
</style>
