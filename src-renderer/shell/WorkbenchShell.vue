<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { onMounted } from 'vue'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useShelf } from '../campaign/shelf'
import { offerActions } from './actions'
import DropVeil from './DropVeil.vue'
import NavRail from './NavRail.vue'
import NoticeBar from './NoticeBar.vue'
import { useScreen } from './screen'
import { SCREENS } from './screens'
import { shellActions } from './shell-actions'
import TopBar from './TopBar.vue'

const bench = useOpenCampaign()
const shelf = useShelf()
const screen = useScreen()

offerActions(shellActions())
useTitle(() => (bench.id ? `${bench.campaign.name} – Leywright` : 'Leywright'))
onMounted(shelf.start)
</script>

<template>
  <div v-if="bench.id" class="shell">
    <TopBar><component :is="SCREENS[screen.name].answer" v-if="SCREENS[screen.name].answer" /></TopBar>
    <p v-if="bench.saveTrouble" class="trouble cluster" role="alert">
      <span class="grow"
        >Your edits are not being saved, and are held in memory until they can be. {{ bench.saveTrouble }}</span
      >
      <button class="button" @click="shelf.exportFile">Export to a file…</button>
    </p>
    <div class="bench">
      <NavRail />
      <component :is="SCREENS[screen.name].body" :key="bench.id" role="main" />
    </div>
  </div>
  <DropVeil />
  <NoticeBar />
</template>

<style scoped>
.shell {
  display: flex;
  flex-direction: column;
  height: 100%;
}

.trouble {
  padding: 6px 12px;
  background: var(--blood-wash);
}

.bench {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  min-height: 0;
}
</style>
