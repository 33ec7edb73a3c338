<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, ref, useTemplateRef } from 'vue'
import { figure } from '#engine/explain/words'
import { useOpenCampaign } from '../campaign/open-campaign'
import { isEnabled, keysText, useActions } from '../shell/actions'
import { search } from '../ui/search'
import TopDialog from '../ui/TopDialog.vue'
import { recordsIn, type Finding } from './findings'

const MOST_SHOWN = 50

const dialog = useTemplateRef('dialog')
const query = ref('')

const commands = useActions()
  .actions.filter((action) => isEnabled(action) && action.id !== 'palette')
  .map((action): Finding => ({
    label: action.label,
    detail: action.menu === 'Recent' ? 'campaign' : keysText(action),
    run: action.run,
  }))
const all = [...commands, ...recordsIn(useOpenCampaign().campaign)]
const matches = computed(() => search(all, query.value, ({ label }) => label))

function take({ run }: Finding) {
  dialog.value!.close()
  return run()
}
</script>

<template>
  <TopDialog ref="dialog" label="Go to anything">
    <ListboxRoot class="palette stack" highlight-on-hover>
      <ListboxFilter
        v-model="query"
        class="input"
        aria-label="Command or name"
        placeholder="Type a command, or any name"
        auto-focus
      />
      <ListboxContent v-if="matches.length > 0" class="scrolling" aria-label="Matches" tabindex="0">
        <ListboxItem
          v-for="(match, i) in matches.slice(0, MOST_SHOWN)"
          :key="i"
          class="row"
          :value="i"
          @select="take(match)"
        >
          <span class="clipped">{{ match.label }}</span>
          <span class="hint detail clipped">{{ match.detail }}</span>
        </ListboxItem>
      </ListboxContent>
      <p v-if="matches.length === 0" class="hint foot">Nothing has that name.</p>
      <p v-else-if="matches.length > MOST_SHOWN" class="hint foot">
        Type to search {{ figure(matches.length - MOST_SHOWN) }} more.
      </p>
    </ListboxRoot>
  </TopDialog>
</template>

<style scoped>
.palette {
  gap: 4px;
  max-height: min(460px, 76vh);
}

.input {
  flex: none;
  padding: 8px 10px;
  font-size: 15px;
}

.row > .detail {
  flex: 0 1 auto;
}

.foot {
  padding: 4px 8px;
}
</style>
