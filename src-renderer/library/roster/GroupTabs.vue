<script setup lang="ts">
import { Star } from '@lucide/vue'
import { computed, watch } from 'vue'
import { figure, folded } from '#engine/base/words'
import { groupsIn, isSameGroup, renameGroup, sizesOfGroups } from '#engine/people/groups'
import { useEditor } from '../../state/editor'
import { useActions } from '../../ui/actions'
import { useRoster } from './roster-store'
import { ROSTERS, type RosterName } from './rosters'

/** More than this are found by searching the Group column. */
const MOST_TABS = 40

const props = defineProps<{ name: RosterName }>()
const [editor, actions, roster] = [useEditor(), useActions(), useRoster(props.name)]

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

function rename({ target }: Event) {
  const input = target as HTMLInputElement
  const [from, to] = [roster.group!, input.value.trim()]
  input.value = from
  if (!to) return
  editor.perform(renameGroup(from, to))
  roster.group = to
}
</script>

<template>
  <div class="cluster groups">
    <nav class="cluster grow" aria-label="Groups">
      <button
        v-for="{ group, label, size } in tabs"
        :key="`${group === undefined} ${group}`"
        class="tab cluster"
        :aria-current="isShown(group)"
        @click="roster.group = group"
      >
        <Star v-if="isParty(group)" class="party" role="img" aria-label="The party:" />
        <span class="clipped">{{ label }}</span> <span class="hint figure">{{ figure(size) }}</span>
      </button>
    </nav>
    <template v-if="roster.group">
      <label class="cluster rename">
        <span class="hint figure">Group name</span>
        <input class="input" maxlength="200" :value="roster.group" @change="rename" />
      </label>
      <button class="button" :disabled="isParty(roster.group)" @click="actions.run('make-party')">
        <Star />{{ isParty(roster.group) ? 'This is the party' : 'Make it the party' }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.groups {
  flex: none;
  height: 40px;
  padding-inline: 8px 12px;
}

nav {
  gap: 2px;
  overflow-x: auto;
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

.rename input {
  width: 140px;
}
</style>
