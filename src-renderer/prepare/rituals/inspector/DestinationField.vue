<script setup lang="ts">
import { computed } from 'vue'
import { RITUAL } from '#engine/campaign/records/ritual'
import type { Choice } from '../../../ui/fields/choices'
import SelectField from '../../../ui/fields/SelectField.vue'
import type { Load, RitualDropTarget } from '#engine/ritual/drops'
import { place } from '../placing'
import { useRitual } from '../ritual-store'

const props = defineProps<{ loads: Load[] }>()
const store = useRitual()

const destination = computed(() => {
  const { loads } = props
  const choices: Choice<RitualDropTarget | undefined>[] = [
    { value: { kind: 'away' }, label: 'Not in this ritual' },
    { value: { kind: 'aside' }, label: 'Nobody: stands aside' },
    { value: { kind: 'circle' }, label: 'The circle' },
  ]
  const { stand } = loads[0]!
  const carried = new Set(loads.map(({ source }) => source.record.id))
  let value = choices[!stand ? 0 : stand.link?.to === RITUAL ? 2 : 1]!.value
  for (const { list, record: person } of store.setup!.sources.values()) {
    const isReceiver = person.id === stand?.link?.to
    if (list !== 'characters' || !(isReceiver || (person.mage && !carried.has(person.id)))) continue
    choices.push({ value: { kind: 'receiver', person }, label: person.name })
    if (isReceiver) value = choices.at(-1)!.value
  }
  const isMixed = loads.some((load) => load.stand?.link?.to !== stand?.link?.to)
  return {
    choices: isMixed ? [{ value: undefined, label: 'Several' }, ...choices] : choices,
    value: isMixed ? undefined : value,
    set: (target: RitualDropTarget | undefined) => target && place(loads, target),
  }
})
</script>

<!-- The keyboard's way to do what a drag does. -->
<template>
  <SelectField label="Gives to" :bound="destination" :choices="destination.choices" />
</template>
