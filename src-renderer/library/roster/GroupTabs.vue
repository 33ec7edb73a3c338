<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed, watch } from 'vue'
import { figure, folded } from '#engine/base/words'
import { groupsIn, isSameGroup, sizesOfGroups } from '#engine/people/groups'
import { useEditor } from '../../state/editor'
import { useRoster } from './roster-store'
import { ROSTERS, type RosterName } from './rosters'

/** More than this are found by searching the Group column. */
const MOST_TABS = 40

const props = defineProps<{ name: RosterName }>()
const [editor, roster] = [useEditor(), useRoster(props.name)]

const groups = computed(() => groupsIn(editor.campaign))
const tabs = computed(() => {
  const sizes = sizesOfGroups(editor.campaign, ROSTERS[props.name].grouped!)
  const tabOf = (group: string) => ({ group, label: group || 'No group', size: sizes.get(folded(group)) ?? 0 })
  return [
    { group: undefined, label: 'All', size: roster.total },
    ...groups.value.slice(0, MOST_TABS).map(tabOf),
    ...(sizes.has('') || roster.group === '' ? [tabOf('')] : []),
  ]
})

const isParty = (group: string | undefined) => isSameGroup(group, editor.campaign.party)
const isShown = (group: string | undefined) =>
  group === undefined || roster.group === undefined ? group === roster.group : isSameGroup(group, roster.group)

// A group lasts only as long as something is in it.
watch(groups, (now) => roster.group && !now.some(isShown) && (roster.group = undefined), { immediate: true })
</script>

<template>
  <nav class="cluster" aria-label="Groups">
    <button
      v-for="{ group, label, size } in tabs"
      :key="`${group === undefined} ${group}`"
      class="tab cluster"
      :aria-current="isShown(group)"
      @click="roster.showGroup(group)"
    >
      <Star v-if="isParty(group)" class="party" role="img" aria-label="The party:" />
      <span class="clipped">{{ label }}</span> <span class="hint figure">{{ figure(size) }}</span>
    </button>
  </nav>
</template>

<style scoped>
nav {
  flex: none;
  align-items: start;
  height: 44px;
  margin-inline: 8px 12px;
  padding-top: 6px;
  gap: 2px;
  overflow: auto hidden;
}

.tab {
  gap: 6px;
  max-width: 220px;
  min-height: 28px;
  padding-inline: 10px;
  font-size: 13px;
}

.party {
  width: 13px;
  fill: currentcolor;
}
</style>
