<script setup lang="ts">
import { Orbit } from '@lucide/vue'
import { computed } from 'vue'
import { freshName } from '#engine/campaign/edits/naming'
import { create } from '#engine/campaign/edits/records'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { useCast } from './cast-store'
import { reveal } from '../../state/reveal'

const editor = useEditor()
const store = useCast()
const ritual = computed(() => store.resorts?.result?.ritual)

function plan() {
  const name = freshName(store.setup.spell!.name, editor.campaign.rituals.byId.values())
  reveal({ list: 'rituals', id: created(create(editor.campaign, 'rituals', { ...ritual.value!.record, name })) })
}
</script>

<template>
  <div class="cluster offer" :aria-busy="!store.resorts" role="group" aria-label="As a ritual">
    <Orbit :class="ritual?.isEnough ? 'good' : 'note'" />
    <p class="grow" :class="{ note: !ritual }">
      {{ ritual?.text ?? store.resorts?.failure ?? 'Trying it as a ritual…' }}
    </p>
    <button v-if="ritual?.isAllowed && store.setup.spell" class="button" @click="plan">Plan the ritual</button>
  </div>
</template>

<style scoped>
.offer {
  min-height: var(--control);
}
</style>
