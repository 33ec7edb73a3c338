import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { SaveStatus } from '#contract'
import { messageOf } from '#engine/base/refusal'
import { ask, onAnnouncement } from '../ui/bridge'

/** Whether the GM's work is safe, as the main process tells it. */
export const useSaveStatus = defineStore('save-status', () => {
  const status = shallowRef<SaveStatus>({ news: [] })
  const unanswered = ref(0)
  const refusal = ref<string>()
  const newsSeen = ref(0)

  onAnnouncement('saveStatus', (next) => (status.value = next))
  // A page that has restarted missed whatever was announced before it, and may have left edits on their way.
  void ask('saveStatus').then((now) => (status.value = now))
  void follow(ask('allSaved'))

  /** "Saved" waits for this write. The main process holds on to any that the disk refuses, so a failure is a fault. */
  async function follow(write: Promise<unknown>) {
    unanswered.value++
    try {
      await write
      unanswered.value--
    } catch (thrown) {
      refusal.value = messageOf(thrown)
    }
  }

  return {
    follow,
    isSaved: computed(() => unanswered.value === 0),
    /** Why the main process would not take an edit. No later attempt will save it. */
    refusal,
    saveTrouble: computed(() => refusal.value ?? status.value.saveTrouble),
    backupTrouble: computed(() => status.value.backupTrouble),
    news: computed(() => status.value.news.slice(newsSeen.value)),
    dismissNews: () => void (newsSeen.value = status.value.news.length),
  }
})
