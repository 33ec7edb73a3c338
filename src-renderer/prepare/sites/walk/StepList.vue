<script setup lang="ts">
import { ArrowDown, ArrowUp, Trash2 } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { moveStep, removeStep } from '#engine/site/edits/scripts'
import { stepTexts } from '#engine/site/play/log'
import { bindRecord } from '../../../state/bindings'
import { useEditor } from '../../../state/editor'
import CheckField from '../../../ui/fields/CheckField.vue'
import { NUMBER } from '../../../ui/fields/notations'
import TypedField from '../../../ui/fields/TypedField.vue'
import IconButton from '../../../ui/IconButton.vue'
import VirtualList from '../../../ui/VirtualList.vue'
import { useSite } from '../site-store'
import { useReplay } from './replay-store'
import { useWalk } from './walk-store'

const editor = useEditor()
const store = useSite()
const walk = useWalk()
const replay = useReplay()
const script = computed(() => walk.script!)

const rows = computed(() => {
  const { steps } = script.value
  return stepTexts(store.setup!.things, steps).map((text, index) => ({ ...steps[index]!, index, text }))
})

/** The last step, until another is picked. */
const picked = ref<number>()
watch(
  () => rows.value.length,
  () => (picked.value = undefined),
)
const current = computed(() => (replay.frames ? replay.current?.step : (picked.value ?? rows.value.length - 1)))

const form = computed(() => {
  const [site, [, i]] = [bindRecord('sites', store.site!.id), script.value.path]
  return (i === undefined ? site.at('steps') : site.at('scripts').at(Number(i)).at('steps')).at(current.value!)
})

function move(by: number) {
  const from = current.value!
  editor.perform(moveStep(store.site!, script.value, from, from + by))
  picked.value = from + by
}
</script>

<template>
  <p v-if="rows.length === 0" class="note padded">
    Click an intruder on the plan, then each thing that he touches, in order. Click again to hold on for another round.
    Shift-click others to send them with him. Click a guard's weapon for a blow with it.
  </p>
  <VirtualList
    v-slot="{ item: row }"
    label="Steps"
    :items="rows"
    :row-height="34"
    :key-of="({ index }) => String(index)"
    :current="String(current)"
  >
    <button class="row step" :aria-current="row.index === current" :title="row.text" @click="picked = row.index">
      <span class="hint figure">{{ row.index + 1 }}</span>
      <span class="grow words">{{ row.text }}</span>
      <span v-if="row.stopIfHit" class="tag">unless hit</span>
      <span v-if="row.times > 1" class="tag">×{{ row.times }}</span>
    </button>
  </VirtualList>
  <section
    v-if="rows.length > 0 && !replay.frames"
    :key="current"
    class="form cluster bottom-aligned"
    :aria-label="`Step ${current! + 1}`"
  >
    <TypedField class="rounds" :label="`Rounds, step ${current! + 1}`" :bound="form.at('times')" :as="NUMBER" />
    <IconButton label="Move the step up" :icon="ArrowUp" :disabled="current === 0" @click="move(-1)" />
    <IconButton label="Move the step down" :icon="ArrowDown" :disabled="current === rows.length - 1" @click="move(1)" />
    <IconButton
      label="Delete the step"
      :icon="Trash2"
      data-removes
      @click="editor.perform(removeStep(store.site!, script, current!))"
    />
    <CheckField class="unhit" label="Only those not yet hit" :bound="form.at('stopIfHit')" />
  </section>
</template>

<style scoped>
.step {
  height: 34px;
}

.words {
  display: -webkit-box;
  overflow: hidden;
  line-height: 1.25;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.form {
  flex-wrap: wrap;
  gap: 4px 0;
  padding: 4px 6px 8px 12px;
  border-top: 1px solid var(--edge);
}

.rounds {
  flex: 1;
}

.unhit {
  flex-basis: 100%;
}
</style>
