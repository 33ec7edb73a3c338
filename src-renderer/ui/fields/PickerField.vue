<script setup lang="ts">
import { Check, ChevronDown, Plus } from '@lucide/vue'
import {
  ComboboxAnchor,
  ComboboxContent,
  ComboboxInput,
  ComboboxItem,
  ComboboxPortal,
  ComboboxRoot,
  ComboboxTrigger,
} from 'reka-ui'
import { computed, ref, watch } from 'vue'
import { isNewName, search, type Offer } from '../search'
import type { Option } from './choices'
import FieldFrame from './FieldFrame.vue'

const MOST_SHOWN = 60

const props = defineProps<{
  label: string
  options: () => Option[]
  chosen?: Option
  placeholder?: string
  hint?: string
  hidesLabel?: boolean
  opensOnFocus?: boolean
  /** What a name that is not among the options could become. */
  offers?: (name: string) => Offer[]
}>()
const emit = defineEmits<{ pick: [id: string] }>()

const isOpen = ref(false)
const text = ref('')
const chosenName = computed(() => props.chosen?.name ?? '')
const query = computed(() => (text.value === chosenName.value ? '' : text.value.trim()))
watch([chosenName, isOpen], () => !isOpen.value && (text.value = chosenName.value), { immediate: true })

const all = computed(() => (isOpen.value ? props.options() : []))
const matches = computed(() => {
  if (query.value) return search(all.value, query.value, ({ name }) => name)
  // Enter takes the first, which must not change a choice that the GM has only looked at.
  const isChosen = ({ id }: Option) => id === props.chosen?.id
  return [...all.value.filter(isChosen), ...all.value.filter((option) => !isChosen(option))]
})
const newThings = computed(() => (isNewName(query.value, matches.value) ? (props.offers?.(query.value) ?? []) : []))

function take(event: Event, run: () => void) {
  // The choice lives in the campaign, not in the combobox.
  event.preventDefault()
  isOpen.value = false
  run()
}

/** Tab keeps what was typed, as it does in any other field. */
function onTab() {
  const [match] = matches.value
  if (!isOpen.value || !query.value) return
  if (match) emit('pick', match.id)
  else newThings.value[0]?.run()
  isOpen.value = false
}
</script>

<template>
  <FieldFrame v-slot="{ control }" :label :hint :hides-label>
    <ComboboxRoot
      v-model:open="isOpen"
      ignore-filter
      open-on-click
      :open-on-focus="opensOnFocus"
      :reset-search-term-on-blur="false"
    >
      <ComboboxAnchor class="anchor">
        <ComboboxInput
          v-bind="control"
          v-model="text"
          class="input"
          :data-edits-campaign="!isOpen"
          :placeholder
          :display-value="() => chosenName"
          @keydown.tab="onTab"
          @focus="($event.target as HTMLInputElement).select()"
        />
        <ComboboxTrigger class="trigger" aria-label="Show the choices"><ChevronDown /></ComboboxTrigger>
      </ComboboxAnchor>
      <ComboboxPortal>
        <ComboboxContent class="floating choices" position="popper" align="end" :side-offset="4" :collision-padding="8">
          <ComboboxItem
            v-for="option in matches.slice(0, MOST_SHOWN)"
            :key="`option ${option.id}`"
            class="row"
            :value="`option ${option.id}`"
            @select="take($event, () => emit('pick', option.id))"
          >
            <span class="clipped">{{ option.name }}</span>
            <span class="hint figure">{{ option.detail }}</span>
            <Check v-if="option.id === chosen?.id" />
          </ComboboxItem>
          <ComboboxItem
            v-for="(offer, i) in newThings"
            :key="i"
            class="row"
            :value="`offer ${i}`"
            @select="take($event, offer.run)"
          >
            <Plus class="note" /><span class="clipped">{{ offer.label }}</span>
          </ComboboxItem>
          <p v-if="matches.length > MOST_SHOWN" class="hint foot">
            Type to search {{ matches.length - MOST_SHOWN }} more.
          </p>
          <p v-else-if="offers && !query" class="hint foot">Type a new name to add it.</p>
          <p v-else-if="matches.length + newThings.length === 0" class="hint foot">Nothing matches.</p>
        </ComboboxContent>
      </ComboboxPortal>
    </ComboboxRoot>
  </FieldFrame>
</template>

<style scoped>
.anchor {
  position: relative;
}

.input {
  padding-right: 26px;
}

.trigger {
  position: absolute;
  inset: 0 0 0 auto;
  display: flex;
  align-items: center;
  padding: 0 5px;
  color: var(--muted);
}

.foot {
  padding: 6px 8px;
}

:global(.choices) {
  width: max(var(--reka-combobox-trigger-width), 300px);
}
</style>
