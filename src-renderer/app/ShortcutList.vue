<script setup lang="ts">
import { X } from '@lucide/vue'
import { groupBy } from '#engine/base/group-by'
import { keysText, useActions } from '../ui/actions'
import { useScreen } from '../state/screen'
import IconButton from '../ui/IconButton.vue'
import TopDialog from '../ui/TopDialog.vue'
import { SCREENS } from './screens'

const emit = defineEmits<{ close: [] }>()

const screen = useScreen()
const menus = groupBy(
  useActions().actions.filter(({ accelerator }) => accelerator),
  ({ menu }) => menu,
)
</script>

<template>
  <TopDialog label="Shortcuts" @close="emit('close')">
    <div class="cluster padded">
      <h2 class="title grow">Shortcuts: {{ SCREENS[screen.name].title }}</h2>
      <IconButton label="Close" :icon="X" @click="emit('close')" />
    </div>
    <div class="menus">
      <div v-for="[menu, actions] in menus" :key="menu">
        <h3 class="eyebrow">{{ menu }}</h3>
        <dl>
          <div v-for="action in actions" :key="action.id" class="cluster">
            <dt class="grow">{{ action.label }}</dt>
            <dd class="tag">{{ keysText(action) }}</dd>
          </div>
        </dl>
      </div>
    </div>
  </TopDialog>
</template>

<style scoped>
.menus {
  padding: 0 12px 12px;
  columns: 2;
  column-gap: 28px;
}

.menus > div {
  padding-bottom: 10px;
  break-inside: avoid;
}
</style>
