<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { messageOf } from '#engine/base/refusal'
import FieldFrame from '../ui/fields/FieldFrame.vue'
import { usePlay } from '../state/play-store'

const play = usePlay()
const input = useTemplateRef('input')
const typed = ref('')
const fault = ref<string>()

const placeholder = computed(() => {
  const dice = play.pause?.wanted.handful.text
  return dice === '1D20' ? '1D20, with no bonus' : dice
})

function ask() {
  typed.value = ''
  fault.value = undefined
  input.value?.focus()
}
watch([() => play.pause, input], ask, { flush: 'post' })

function enter() {
  const { wanted, resume } = play.pause!
  let result: number
  try {
    result = wanted.read(typed.value)
  } catch (thrown) {
    fault.value = messageOf(thrown)
    return
  }
  resume(result)
}
</script>

<!-- What the last move came to, or the roll that it is waiting for. -->
<template>
  <form
    v-if="play.pause"
    class="feed asking stack"
    aria-label="Roll"
    @submit.prevent="enter"
    @keydown.esc="play.forget"
  >
    <p v-if="play.pause.said.length > 0" class="hint">{{ play.pause.said.at(-1) }}</p>
    <p class="what">{{ play.pause.wanted.what }}</p>
    <div class="cluster wrapping">
      <FieldFrame v-slot="{ control }" class="result" label="Dice rolled" hides-label>
        <input
          ref="input"
          v-bind="control"
          v-model="typed"
          class="input"
          inputmode="numeric"
          :placeholder
          :aria-invalid="Boolean(fault)"
        />
      </FieldFrame>
      <button class="button primary">Enter</button>
      <button type="button" class="button" @click="play.rollForMe(false)"><Dices />Roll it for me</button>
      <button type="button" class="button" @click="play.rollForMe(true)">Roll the rest</button>
      <button type="button" class="button" @click="play.forget">Cancel</button>
    </div>
    <p v-if="fault" class="hint error" role="alert">{{ fault }}</p>
  </form>
  <div v-else-if="play.said.length > 0" class="feed told" role="status" aria-label="What happened" tabindex="0">
    <div>
      <p v-for="(line, i) in play.said" :key="i">{{ line }}</p>
    </div>
  </div>
</template>

<style scoped>
.feed {
  flex: none;
  padding: 8px 12px;
  border-left: 3px solid var(--edge-strong);
  border-radius: var(--radius);
  background: var(--hover);
  overflow-wrap: anywhere;
}

/* Reversed, so that it opens at its end. */
.told {
  display: flex;
  flex-direction: column-reverse;
  max-height: 108px;
  overflow-y: auto;
  user-select: text;
}

.asking {
  border-color: var(--text);
  background: var(--selected);
}

.what {
  font-size: 15px;
  font-weight: 600;
}

.result {
  width: 170px;
}
</style>
