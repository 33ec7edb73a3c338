import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Campaign } from '#engine/campaign/campaign'
import type { Edit } from '#engine/campaign/edits/edit'
import * as history from '#engine/campaign/edits/history'
import { changesTo, type Changes } from '#engine/campaign/rows'
import { emptyCampaign } from '#engine/campaign/starter'
import { messageOf } from '#engine/explain/refusal'
import { ask, onAnnouncement } from '../shell/bridge'
import { useNotices } from '../shell/notices'

/** The campaign on the bench. Every change to it goes through `perform`, and from there to the main process. */
export const useOpenCampaign = defineStore('open-campaign', () => {
  const notices = useNotices()
  const id = ref<string>()
  // Shallow, and frozen by immer: a Vue proxy could not be sent to a worker or over IPC.
  const state = shallowRef(history.historyOf(emptyCampaign('Leywright')))
  const unsavedCommits = ref(0)
  const saveTrouble = ref<string>()
  onAnnouncement('saveTrouble', (trouble) => (saveTrouble.value = trouble))

  function show(campaignId: string, campaign: Campaign) {
    id.value = campaignId
    state.value = history.historyOf(campaign)
    notices.dismiss()
  }

  async function commit(campaignId: string, changes: Changes) {
    unsavedCommits.value++
    try {
      await ask('commit', campaignId, changes)
      unsavedCommits.value--
    } catch (thrown) {
      saveTrouble.value = messageOf(thrown)
    }
  }

  function advance(next: history.History) {
    state.value = next
    if (next.changed.length > 0) void commit(id.value!, changesTo(next.campaign, next.changed))
  }

  /** Throws a `Refusal`, and changes nothing, if the edit is not allowed. Edits of one gesture are one undo step. */
  function perform(edit: Edit, gesture?: symbol) {
    advance(history.perform(state.value, edit, gesture))
  }

  const undo = () => advance(history.undo(state.value))
  const redo = () => advance(history.redo(state.value))

  /** For a deletion: there is no "are you sure", so the way back is offered at once. */
  function performAndOfferUndo(edit: Edit, message: string) {
    perform(edit)
    const after = state.value
    const run = () =>
      state.value === after ? undo() : notices.show({ message: 'There are later edits: use Edit, Undo.' })
    notices.show({ message, offer: { label: 'Undo', run } })
  }

  return {
    id,
    campaign: computed(() => state.value.campaign),
    undoLabel: computed(() => state.value.past.at(-1)?.label),
    redoLabel: computed(() => state.value.future.at(-1)?.label),
    isSaved: computed(() => unsavedCommits.value === 0),
    saveTrouble,
    show,
    commit,
    perform,
    performAndOfferUndo,
    undo,
    redo,
  }
})
