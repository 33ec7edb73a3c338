import { shallowRef } from 'vue'
import { paste, type Clipping } from '#engine/campaign/edits/paste'
import { reseat, setLeader } from '#engine/campaign/edits/ritual'
import { useOpenCampaign } from '../campaign/open-campaign'
import { kindOf } from '../roster/describe'
import type { Action } from '../shell/actions'
import { loadOf, nameOf, type Target } from './drops'
import { place } from './placing'
import { useRitual } from './ritual-store'

/** It outlives the screen and the campaign, so that tokens can be pasted into another of either. */
const clipboard = shallowRef<Clipping>()

/** What can be done with the selected tokens, as the groups "links" and "tokens". */
export function selectionActions(): Action[] {
  const [bench, store] = [useOpenCampaign(), useRitual()]
  const selected = () => [...store.selected]
  const links = () => selected().filter(({ role }) => role === 'linked')
  const hasAny = () => store.selected.size > 0
  const hasFollowers = () => selected().some(({ role }) => role !== 'leader')
  const clipping = (): Clipping => ({ stands: selected(), leader: store.ritual!.leader })
  const sendTo = (kind: Extract<Target['kind'], 'circle' | 'aside' | 'away'>) => place(selected().map(loadOf), { kind })

  function pasteIn(clipped: Clipping) {
    const pasting = paste(bench.campaign, store.ritual!.id, clipped)
    const before = new Map(store.stands.map(({ key, heads }) => [key, heads]))
    bench.perform(pasting)
    store.selectAll(store.stands.filter(({ key, heads }) => heads > (before.get(key) ?? 0)))
  }

  function pin(isPinned: boolean) {
    const [stands, pinned] = [links(), isPinned || undefined]
    const label = `${isPinned ? 'pin' : 'unpin'} ${nameOf(stands)}`
    bench.perform(
      reseat(store.ritual!.id, label, (seating) => stands.forEach(({ index }) => seating.amend(index!, { pinned }))),
    )
  }
  const hasUnpinned = () => links().some(({ link }) => !link!.pinned)

  function cut() {
    clipboard.value = clipping()
    sendTo('away')
  }

  const link = (id: string, label: string, accelerator: string, isEnabled: () => boolean, run: () => void): Action => {
    return { id, label, accelerator, isEnabled, run, menu: 'Edit', group: 'links', isForCanvas: true }
  }
  const token: typeof link = (...args) => ({ ...link(...args), group: 'tokens' })
  const canLead = () =>
    store.selectedStand?.role !== 'leader' && !!store.selectedSource && kindOf(store.selectedSource) === 'mage'
  const lead = () => bench.perform(setLeader(bench.campaign, store.ritual!.id, store.selectedSource!.record.id))

  return [
    link('join-circle', 'Join the circle', 'J', hasFollowers, () => sendTo('circle')),
    link(
      'stand-aside',
      'Stand aside',
      'U',
      () => links().length > 0,
      () => sendTo('aside'),
    ),
    link('lead', 'Make the leader', 'L', canLead, lead),
    link('pin', 'Pin the link', 'P', hasUnpinned, () => pin(true)),
    link(
      'unpin',
      'Unpin the link',
      'Shift+P',
      () => links().some((each) => each.link!.pinned),
      () => pin(false),
    ),
    token('cut-tokens', 'Cut tokens', 'CmdOrCtrl+X', hasAny, cut),
    token('copy-tokens', 'Copy tokens', 'CmdOrCtrl+C', hasAny, () => (clipboard.value = clipping())),
    token(
      'paste-tokens',
      'Paste tokens',
      'CmdOrCtrl+V',
      () => !!clipboard.value && !!store.ritual,
      () => pasteIn(clipboard.value!),
    ),
    token('duplicate-tokens', 'Duplicate tokens', 'CmdOrCtrl+D', hasAny, () => pasteIn(clipping())),
    token(
      'select-tokens',
      'Select all tokens',
      'CmdOrCtrl+A',
      () => store.stands.length > 0,
      () => store.selectAll(store.stands),
    ),
    token('leave-ritual', 'Remove from the ritual', 'Delete', hasAny, () => sendTo('away')),
  ]
}
