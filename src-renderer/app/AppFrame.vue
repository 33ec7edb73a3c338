<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { onMounted } from 'vue'
import { EXTENSIONS } from '#engine/campaign/file/campaign-file'
import GestureFeedback from '../canvas/GestureFeedback.vue'
import { useEditor } from '../state/editor'
import { useCampaigns } from '../state/campaigns'
import GuideBar from './guide/GuideBar.vue'
import { offerImports } from '../library/import/import-actions'
import PrintProgress from '../sheets/PrintProgress.vue'
import { offerActions } from '../ui/actions'
import DropVeil from './DropVeil.vue'
import { offerFileDrop } from '../ui/file-drops'
import HelpDialogs from './HelpDialogs.vue'
import NavRail from './NavRail.vue'
import NoCampaign from './NoCampaign.vue'
import NoticeBar from './NoticeBar.vue'
import SaveBanners from './SaveBanners.vue'
import { useScreen } from '../state/screen'
import { SCREENS } from './screens'
import { shellActions } from './app-actions'
import TopBar from './TopBar.vue'

const editor = useEditor()
const campaigns = useCampaigns()
const screen = useScreen()

offerActions(shellActions)
offerFileDrop({ hint: 'a campaign file to open it', extensions: EXTENSIONS, take: campaigns.openDropped })
offerImports()
useTitle(() => (editor.id ? `${editor.campaign.name} – Leywright` : 'Leywright'))
onMounted(campaigns.start)
</script>

<template>
  <div v-if="editor.id" class="shell">
    <TopBar><component :is="SCREENS[screen.name].answer" v-if="SCREENS[screen.name].answer" /></TopBar>
    <SaveBanners />
    <GuideBar />
    <div class="body">
      <NavRail />
      <component :is="SCREENS[screen.name].body" :key="editor.id" role="main" />
    </div>
    <HelpDialogs />
  </div>
  <NoCampaign v-else-if="campaigns.obstacle" :obstacle="campaigns.obstacle" />
  <DropVeil />
  <GestureFeedback />
  <NoticeBar />
  <PrintProgress />
</template>

<style scoped>
.shell {
  display: flex;
  flex-direction: column;
  /* Zoomed in further than this, the window scrolls. */
  min-width: 940px;
  height: 100%;
  min-height: 480px;
}

.body {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
  min-height: 0;
}
</style>
