<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed } from 'vue'
import { addScript, removeScript, renameScript } from '#engine/site/edits/scripts'
import type { Id } from '#engine/base/fields'
import { bindEdit } from '../../../state/bindings'
import { created } from '../../../state/chosen'
import { useEditor } from '../../../state/editor'
import ChipList from '../../../ui/ChipList.vue'
import PickerField from '../../../ui/fields/PickerField.vue'
import SelectField from '../../../ui/fields/SelectField.vue'
import RecordSwitcher from '../../../ui/RecordSwitcher.vue'
import { useSite } from '../site-store'
import { thingOption } from '../../../forms/things'
import { useReplay } from './replay-store'
import StepList from './StepList.vue'
import { useWalk } from './walk-store'

const editor = useEditor()
const store = useSite()
const walk = useWalk()
const replay = useReplay()
const script = computed(() => walk.script!)

const name = computed(() => bindEdit(script.value.name, (next) => renameScript(store.site!, script.value, next)))
const open = (id: Id) => void (walk.scriptId = id)
const commands = [
  { label: 'New script', run: () => open(created(addScript(store.site!, 'New script'))) },
  {
    label: 'Duplicate script',
    run: () => open(created(addScript(store.site!, script.value.name, script.value.steps))),
  },
  {
    label: 'Delete script',
    run: () => editor.performAndOfferUndo(removeScript(store.site!, script.value), `Deleted ${script.value.name}.`),
  },
]

const bystanders = () => store.setup!.things.filter((thing) => !walk.actors.includes(thing))
const idleCreatures = () => bystanders().filter(({ kind }) => kind === 'creature')
const means = computed(() => ({ value: walk.means.key, set: (key: string) => (walk.meansKey = key) }))
</script>

<template>
  <div class="next stack">
    <RecordSwitcher noun="Script" :name :current-id="script.id" :others="walk.scripts" :commands @pick="open" />
    <div class="columns">
      <PickerField
        label="Who"
        placeholder="Add"
        :options="() => idleCreatures().map(thingOption)"
        @pick="walk.toggleActor"
      />
      <SelectField
        label="With"
        :bound="means"
        :choices="walk.allMeans.map(({ key, label }) => ({ value: key, label }))"
      />
    </div>
    <ChipList
      label="Who acts"
      :names="walk.actors.map((actor) => actor.name)"
      @remove="walk.toggleActor(walk.actors[$event]!.id)"
    />
    <PickerField
      :label="walk.means.kind === 'blow' ? 'Strikes' : 'Touches'"
      placeholder="Click it on the plan, or pick it"
      :options="() => bystanders().map(thingOption)"
      @pick="walk.touch"
    />
  </div>
  <StepList :key="script.id" />
  <div class="foot stack">
    <button v-if="replay.frames" class="button" @click="replay.stop">Back to the odds</button>
    <button v-else class="button primary" :disabled="script.steps.length === 0" @click="replay.start">
      <Play />Play one run
    </button>
  </div>
</template>

<style scoped>
.next {
  flex: none;
  gap: 6px;
  max-height: 50%;
  padding: 0 8px 10px;
  overflow-y: auto;
  border-bottom: 1px solid var(--edge);
}

.foot {
  padding: 8px;
}
</style>
