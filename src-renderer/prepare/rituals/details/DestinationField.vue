<script setup lang="ts">
import { computed } from 'vue'
import { RITUAL } from '#engine/campaign/records/ritual'
import type { Choice } from '../../../ui/fields/choices'
import SelectField from '../../../ui/fields/SelectField.vue'
import type { RitualDropTarget } from '#engine/ritual/edits/drop'
import type { Token } from '#engine/ritual/tokens'
import { place } from '../placing'
import { useRitual } from '../ritual-store'

const props = defineProps<{ tokens: Token[] }>()
const store = useRitual()

const destination = computed(() => {
  const { tokens } = props
  const choices: Choice<RitualDropTarget | undefined>[] = [
    { value: { kind: 'away' }, label: 'Not in this ritual' },
    { value: { kind: 'aside' }, label: 'Nobody: stands aside' },
    { value: { kind: 'circle' }, label: 'The circle' },
  ]
  const { role, link } = tokens[0]!
  const carried = new Set(tokens.map(({ source }) => source.record.id))
  let value = choices[role === 'roster' ? 0 : link?.to === RITUAL ? 2 : 1]!.value
  for (const { list, record: person } of store.setup!.sources.values()) {
    const isReceiver = person.id === link?.to
    if (list !== 'characters' || !(isReceiver || (person.mage && !carried.has(person.id)))) continue
    choices.push({ value: { kind: 'receiver', person }, label: person.name })
    if (isReceiver) value = choices.at(-1)!.value
  }
  const isMixed = tokens.some((token) => token.link?.to !== link?.to)
  return {
    choices: isMixed ? [{ value: undefined, label: 'Several' }, ...choices] : choices,
    value: isMixed ? undefined : value,
    set: (target: RitualDropTarget | undefined) => target && place(tokens, target),
  }
})
</script>

<!-- The keyboard's way to do what a drag does. -->
<template>
  <SelectField label="Gives to" :bound="destination" :choices="destination.choices" />
</template>
