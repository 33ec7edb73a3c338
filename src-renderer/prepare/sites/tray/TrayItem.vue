<script setup lang="ts">
import { Package, Trash2, Users } from '@lucide/vue'
import { computed } from 'vue'
import { counted, figure } from '#engine/base/words'
import PhraseGlyph from '../forms/PhraseGlyph.vue'
import { bindRecord } from '../../../state/bindings'
import { deleteRecord } from '../../../state/chosen'
import { WORDS } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import IconButton from '../../../ui/IconButton.vue'
import { handlersFor } from '../placing'
import { useSite } from '../site-store'
import type { TrayRow } from './tray-rows'

const props = defineProps<{ row: TrayRow }>()

const store = useSite()
const drag = computed(() => props.row.drag)

const detail = computed(() => {
  if (drag.value.kind !== 'people') return undefined
  const { people } = drag.value
  if (props.row.isGroup) return `all ${figure(people.length)}`
  return store.site!.things.some(({ character }) => character === people[0]!.id) ? 'here' : undefined
})
</script>

<template>
  <div v-if="drag.kind === 'kit'" class="cluster grow kit">
    <button
      class="button grabbable"
      :aria-label="`Lay ${row.name}`"
      :title="`Drag this kit of ${counted(drag.kit.wards.length, 'ward')} onto the plan`"
      v-on="handlersFor(drag)"
    >
      <Package class="gold" /><span class="figure">{{ drag.kit.wards.length }}</span>
    </button>
    <TypedField
      class="grow"
      label="Kit name"
      :bound="bindRecord('kits', drag.kit.id).at('name')"
      :as="WORDS"
      hides-label
    />
    <IconButton
      :label="`Delete the kit ${row.name}`"
      :icon="Trash2"
      data-removes
      @click="deleteRecord('kits', drag.kit.id)"
    />
  </div>
  <button
    v-else
    class="row grabbable"
    :class="{ group: row.isGroup, member: drag.kind === 'people' && !row.isGroup }"
    :title="drag.kind === 'phrase' ? `${row.name}: ${drag.phrase.phrase}` : row.name"
    v-on="handlersFor(drag)"
  >
    <Users v-if="row.isGroup" />
    <PhraseGlyph v-else-if="drag.kind === 'phrase'" :phrase="drag.phrase.phrase" :size="24" />
    <span class="clipped">{{ row.name }}</span>
    <span v-if="detail" class="hint figure">{{ detail }}</span>
  </button>
</template>

<style scoped>
.grabbable {
  cursor: grab;
  touch-action: none;
}

.kit {
  gap: 2px;
}

.kit > .grabbable {
  padding-inline: 6px;
}

.group > .clipped {
  font-weight: 600;
}

.member {
  padding-left: 32px;
}
</style>
