<script setup lang="ts">
import { NOUNS } from '#engine/campaign/campaign'
import type { Id } from '#engine/base/fields'
import { rowsOf } from '#engine/campaign/table'
import { capitalised } from '#engine/base/words'
import type { Option } from '../ui/fields/choices'
import RecordSwitcher from '../ui/RecordSwitcher.vue'
import { bindRecord } from '../state/bindings'
import { useEditor } from '../state/editor'
import { recordActions, type Screened } from '../state/record-actions'

const props = defineProps<{ list: Screened; id: Id }>()
const emit = defineEmits<{ pick: [id: Id] }>()

const editor = useEditor()
const pick = (id: Id) => emit('pick', id)
const commands = recordActions(props.list, () => props.id, pick)
</script>

<!-- The name of the record that a screen shows, and a menu to switch, add, duplicate or delete. -->
<template>
  <RecordSwitcher
    :noun="capitalised(NOUNS[list])"
    :name="bindRecord(list, id).at('name')"
    :current-id="id"
    :others="rowsOf<Option>(editor.campaign[list])"
    :commands
    @pick="pick"
  />
</template>
