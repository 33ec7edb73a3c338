<script setup lang="ts">
import { Play } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { addScript, removeScript, renameScript } from '#engine/site/edits/scripts'
import type { Id } from '#engine/base/fields'
import { bindEdit } from '../../../state/bindings'
import { created } from '../../../state/chosen'
import { useEditor } from '../../../state/editor'
import { isEnabled, useActions } from '../../../ui/actions'
import ChipList from '../../../ui/ChipList.vue'
import PickerField from '../../../ui/fields/PickerField.vue'
import SelectField from '../../../ui/fields/SelectField.vue'
import RecordSwitcher from '../../../ui/RecordSwitcher.vue'
import { useSite } from '../site-store'
import { thingOption } from '../../../forms/things'
import ReplayLog from './ReplayLog.vue'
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
const commands = computed(() => [
  { label: 'New script', run: () => open(created(addScript(store.site!, 'New script'))) },
  {
    label: 'Duplicate script',
    run: () => open(created(addScript(store.site!, script.value.name, script.value.steps))),
  },
  ...useActions().actions.filter((action) => action.id === 'send-party' && isEnabled(action)),
  {
    label: 'Delete script',
    run: () => editor.performAndOfferUndo(removeScript(store.site!, script.value), `Deleted ${script.value.name}.`),
  },
])

const bystanders = () => store.setup!.things.filter((thing) => !walk.actors.includes(thing))
const idleCreatures = () => bystanders().filter(({ kind }) => kind === 'creature')
const intruders = computed(() => store.setup!.things.filter(({ role }) => role === 'intruder').map(({ id }) => id))
const means = computed(() => ({ value: walk.means.key, set: (key: string) => (walk.meansKey = key) }))

// The button that starts or ends a run goes as it is pressed, so the focus is handed to the one that comes.
const root = useTemplateRef('root')
watch(
  () => Boolean(replay.frames),
  () => root.value?.querySelector<HTMLElement>('[data-plays]')?.focus(),
  { flush: 'post' },
)
</script>

<template>
  <div ref="root" class="vertical">
    <div v-show="!replay.frames" class="next stack">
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
      <button v-if="intruders.length > 1" class="link" @click="walk.setActors(intruders)">
        All the intruders together
      </button>
      <PickerField
        :label="walk.means.kind === 'blow' ? 'Strikes' : 'Touches'"
        placeholder="Click it on the plan, or pick it"
        :options="() => bystanders().map(thingOption)"
        @pick="walk.touch"
      />
    </div>
    <div class="vertical steps"><StepList :key="script.id" /></div>
    <ReplayLog v-if="replay.frames" />
    <div v-else class="foot stack">
      <button class="button" :disabled="script.steps.length === 0" data-plays @click="replay.start">
        <Play />Play one run
      </button>
    </div>
  </div>
</template>

<style scoped>
.next {
  flex: none;
  gap: 6px;
  max-height: 50%;
  padding: 4px 12px 10px;
  overflow-y: auto;
  border-bottom: 1px solid var(--edge);
}

.steps {
  flex: 1;
  padding-top: 4px;
}

/* Over a run's log, it only shows where the run has got to. */
.steps:has(~ [role='log']) {
  flex: 0 0 22%;
}

.foot {
  padding: 0 12px 10px;
}
</style>
