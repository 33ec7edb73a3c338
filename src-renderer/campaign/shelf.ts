import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { CampaignEntry } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import { freshName } from '#engine/campaign/edits/naming'
import { everyRowOf } from '#engine/campaign/rows'
import { emptyCampaign, sampleCampaign } from '#engine/campaign/starter'
import { ask, onAnnouncement } from '../shell/bridge'
import { useNotices } from '../shell/notices'
import { useOpenCampaign } from './open-campaign'

/** All the saved campaigns, and which of them is on the bench. */
export const useShelf = defineStore('shelf', () => {
  const bench = useOpenCampaign()
  const notices = useNotices()
  const stored = shallowRef<CampaignEntry[]>([])
  const entries = computed(() =>
    stored.value.map((entry) => (entry.id === bench.id ? { ...entry, name: bench.campaign.name } : entry)),
  )
  const kept = computed(() => entries.value.filter(({ isDeleted }) => !isDeleted))
  const deleted = computed(() => entries.value.filter(({ isDeleted }) => isDeleted))

  function putOnBench(id: string, campaign: Campaign) {
    const others = entries.value.filter((entry) => entry.id !== id)
    stored.value = [{ id, name: campaign.name, isDeleted: false }, ...others]
    bench.show(id, campaign)
  }

  async function open(id: string) {
    putOnBench(id, await ask('openCampaign', id))
  }

  /** Always as a new campaign, so that nothing is overwritten. */
  function add(campaign: Campaign | undefined) {
    if (!campaign) return
    const named = { ...campaign, name: freshName(campaign.name, kept.value) }
    const id = crypto.randomUUID()
    putOnBench(id, named)
    void bench.commit(id, everyRowOf(named))
  }

  const addEmpty = () => add(emptyCampaign('New campaign'))
  const addSample = () => add(sampleCampaign())
  const openGivenFile = async () => add(await ask('takeGivenFile'))

  async function markDeleted(id: string, isDeleted: boolean) {
    await ask('markDeleted', id, isDeleted)
    stored.value = entries.value.map((entry) => (entry.id === id ? { ...entry, isDeleted } : entry))
  }

  async function openLatest() {
    const [latest] = kept.value
    if (latest) await open(latest.id)
    else if (stored.value.length === 0) addSample()
    else addEmpty()
  }

  async function restore(id: string) {
    await markDeleted(id, false)
    await open(id)
  }

  async function remove() {
    const [id, { name }] = [bench.id!, bench.campaign]
    await markDeleted(id, true)
    await openLatest()
    notices.show({ message: `Deleted the campaign ${name}.`, offer: { label: 'Undo', run: () => restore(id) } })
  }

  async function start() {
    stored.value = await ask('listCampaigns')
    // A campaign that will not open must not lock the GM out of the others.
    await openLatest().catch((thrown: unknown) => {
      addEmpty()
      notices.report(thrown)
    })
    onAnnouncement('fileGiven', openGivenFile)
    await openGivenFile()
  }

  async function exportFile() {
    const path = await ask('exportFile', bench.campaign)
    if (path) notices.show({ message: `Exported to ${path}` })
  }

  return {
    kept,
    deleted,
    start,
    open,
    addEmpty,
    addSample,
    duplicate: () => add(bench.campaign),
    remove,
    restore,
    openFile: async () => add(await ask('openFile')),
    exportFile,
  }
})
