<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { setField } from '#engine/campaign/edits/records'
import type { Fetish } from '#engine/campaign/records/fetish'
import type { Id } from '#engine/base/fields'
import { rowAt } from '#engine/campaign/table'
import { counted, figure } from '#engine/base/words'
import { checkBonus } from '#engine/fetish/filling'
import { hoursToLock, lockingDc } from '#engine/fetish/locks'
import type { Rules } from '#engine/rules/rules'
import { useEditor } from '../state/editor'
import AnswerStat from './explain/AnswerStat.vue'
import type { Binding } from '../ui/fields/binding'
import { NUMBER } from '../ui/fields/notations'
import TypedField from '../ui/fields/TypedField.vue'
import IconButton from '../ui/IconButton.vue'
import PersonPicker from './PersonPicker.vue'

const USUAL_DC = 20

const props = defineProps<{ form: Binding<Fetish>; rules: Rules }>()
const editor = useEditor()
const locks = computed(() => props.form.at('locks'))

const rows = computed(() =>
  locks.value.value.map(({ by, dc }) => {
    const mage = rowAt(editor.campaign.characters, by)
    const target = lockingDc(props.form.value, dc)
    const bonus = mage && checkBonus('lockBonus', props.form.value, mage, props.rules)
    return { by, target, bonus, hours: bonus && hoursToLock(target.value, bonus.value) }
  }),
)

const lockedBy = (i: number) => (mage: Id) =>
  setField({ list: 'fetishes', id: props.form.value.id }, ['locks', i, 'by'], mage, 'change a lock')
</script>

<template>
  <div v-for="({ by, target, bonus, hours }, i) in rows" :key="i">
    <div class="lock">
      <PersonPicker label="Locked by" :chosen="by" :assign="lockedBy(i)" :group="form.value.group" wants-mage />
      <TypedField label="Lock DC" :bound="locks.at(i).at('dc')" :as="NUMBER" />
      <IconButton label="Remove the lock" :icon="X" data-removes @click="locks.set(locks.value.toSpliced(i, 1))" />
    </div>
    <div class="cluster figures">
      <AnswerStat
        label="Locking DC"
        :says="(dc) => `The lock is made once his hourly Spellcraft rolls add up to ${dc}.`"
        rule="F4"
        :sums="{ 'What the rolls must add up to': target }"
      />
      <AnswerStat
        v-if="bonus"
        label="Hours to lock"
        :says="
          (time) =>
            hours ? `At one roll an hour, locking it takes ${time} hours.` : 'His rolls can never add up to enough.'
        "
        rule="F4"
        :value="hours ? `about ${figure(+hours.mean.toFixed(1))}` : 'Never'"
        :sums="{ 'Added to one d20 an hour': bonus }"
      >
        <p v-if="hours" class="hint">
          At best {{ counted(hours.least, 'hour')
          }}{{ hours.most < Infinity ? `, and at worst ${figure(hours.most)}` : '' }}.
        </p>
      </AnswerStat>
    </div>
  </div>
  <p v-if="rows.length === 0" class="hint">Unlocked: any mage can draw on it.</p>
  <button class="button" @click="locks.set([...locks.value, { dc: USUAL_DC }])"><Plus />Add a lock</button>
</template>

<style scoped>
.lock {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 64px auto;
  align-items: end;
  gap: 6px;
}

.figures {
  margin: 4px -10px 0;
}
</style>
