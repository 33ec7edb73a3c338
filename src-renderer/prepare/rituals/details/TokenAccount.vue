<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { figure } from '#engine/base/words'
import { fixFor } from '#engine/ritual/advice/token-fix'
import { accountOf } from '#engine/ritual/advice/token-words'
import { leaderProblems } from '#engine/ritual/eligibility'
import type { Token } from '#engine/ritual/tokens'
import ExplainedText from '../../../forms/explain/ExplainedText.vue'
import { useEditor } from '../../../state/editor'
import FixButton from '../FixButton.vue'
import { outcomesFor, place } from '../placing'
import { useRitual } from '../ritual-store'

const PAUSE_MILLISECONDS = 120

const props = defineProps<{ token: Token }>()
const [editor, store] = [useEditor(), useRitual()]

const flow = computed(() => store.flows.get(props.token.key))
const account = computed(() => store.verdict && accountOf(props.token, flow.value, store.verdict, store.setup!))
const problems = computed(() => (props.token.role === 'leader' ? leaderProblems(store.setup!) : flow.value?.problems))
const isLinked = computed(() => props.token.role === 'linked' || props.token.role === 'leader')

// A fix is tried out on the page, so it waits for the verdict, the odds and a pause in the typing.
const latest = computed(() => ({ token: props.token, campaign: editor.campaign, setup: store.setup! }))
const settled = shallowRef(latest.value)
watchDebounced([latest, () => store.areOddsStale], ([now, isBusy]) => isBusy || (settled.value = now), {
  debounce: PAUSE_MILLISECONDS,
})
const fix = computed(() => fixFor(settled.value.token, settled.value.campaign, settled.value.setup))
const isStale = computed(() => settled.value.setup !== store.setup)

const joining = computed(() => outcomesFor([props.token])({ kind: 'circle' }))
const resultOf = (gain = 0) => (gain > 0 ? `+${figure(gain)}` : undefined)
</script>

<!-- What the token gives and what is wasted, and the one thing that would help. -->
<template>
  <div class="stack account">
    <p v-if="account">
      {{ account.text }}
      <ExplainedText
        :label="token.source.record.name"
        :says="() => account!.why"
        :total="account.total"
        :rule="account.rule"
        :lines-of-mage="store.linesOfMage"
        >Why?</ExplainedText
      >
    </p>
    <p v-for="({ message }, i) in problems" :key="i" class="error">{{ message }}</p>
    <template v-if="!isLinked">
      <p v-if="joining.objection" class="error">{{ joining.objection }}</p>
      <FixButton
        label="Add to the circle"
        :result="resultOf(joining.gain)"
        @click="place([token], { kind: 'circle' })"
      />
    </template>
    <FixButton
      v-else-if="fix"
      :label="fix.label"
      :result="resultOf(fix.gain)"
      :disabled="isStale"
      @click="editor.perform(fix.edit)"
    />
  </div>
</template>

<style scoped>
/* Room for two lines and a fix, so that the fields below stay put as these change. */
.account {
  align-items: start;
  min-height: 78px;
  font-size: 14px;
}
</style>
