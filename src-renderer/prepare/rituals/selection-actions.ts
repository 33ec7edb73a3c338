import { useEventListener } from '@vueuse/core'
import type { Campaign } from '#engine/campaign/campaign'
import { clip, readClipping } from '#engine/ritual/edits/clipping'
import { paste } from '#engine/ritual/edits/paste'
import { reseat, setLeader } from '#engine/ritual/edits/ritual'
import { writeCampaign } from '#engine/campaign/file/campaign-file'
import { useEditor } from '../../state/editor'
import { kindOf } from '../../pictures/source-kinds'
import { useActions, type Action } from '../../ui/actions'
import { readClipboard, writeClipboard } from '../../ui/clipboard'
import { loadOf, nameOf, type RitualDropTarget } from '#engine/ritual/drops'
import { place } from './placing'
import { useRitual } from './ritual-store'

/** Not plain text, or true names and notes could be pasted into a chat with the players. */
const TOKENS = 'application/x-leywright-tokens'

/** The system's own Cut, Copy and Paste act on tokens too, unless there is text for them to act on. */
export function useClipboardForTokens(): void {
  const actions = useActions()
  useEventListener(window, ['cut', 'copy', 'paste'], ({ type, clipboardData }: ClipboardEvent) => {
    const isForText = document.activeElement?.matches(':read-write') || String(getSelection())
    // On Linux a middle click pastes too, from a clipboard that only ever holds text.
    if (!isForText && (type !== 'paste' || clipboardData?.types.includes(TOKENS))) actions.run(`${type}-tokens`)
  })
}

/** What can be done with the selected tokens, as the groups "links" and "tokens". */
export function selectionActions(): Action[] {
  const [editor, store] = [useEditor(), useRitual()]
  const selected = () => [...store.selected]
  const links = () => selected().filter(({ role }) => role === 'linked')
  const hasAny = () => store.selected.size > 0
  const hasFollowers = () => selected().some(({ role }) => role !== 'leader')
  const clipping = () => clip(editor.campaign, store.ritual!, selected())
  const sendTo = (kind: Extract<RitualDropTarget['kind'], 'circle' | 'aside' | 'away'>) =>
    place(selected().map(loadOf), { kind })

  function pasteIn(clipped: Campaign) {
    const pasting = paste(editor.campaign, store.ritual!.id, clipped)
    const before = new Map(store.stands.map(({ key, heads }) => [key, heads]))
    editor.perform(pasting)
    store.selectAll(store.stands.filter(({ key, heads }) => heads > (before.get(key) ?? 0)))
  }

  function pin(isPinned: boolean) {
    const [stands, pinned] = [links(), isPinned || undefined]
    const label = `${isPinned ? 'pin' : 'unpin'} ${nameOf(stands)}`
    editor.perform(
      reseat(store.ritual!.id, label, (seating) => stands.forEach(({ index }) => seating.amend(index!, { pinned }))),
    )
  }
  const hasUnpinned = () => links().some(({ link }) => !link!.pinned)

  const copy = () => writeClipboard(TOKENS, writeCampaign(clipping()))

  function cut() {
    const copying = copy()
    sendTo('away')
    return copying
  }

  const link = (
    id: string,
    label: string,
    accelerator: string,
    isEnabled: () => boolean,
    run: () => unknown,
  ): Action => {
    return { id, label, accelerator, isEnabled, run, menu: 'Edit', group: 'links', isForCanvas: true }
  }
  const token: typeof link = (...args) => ({ ...link(...args), group: 'tokens' })
  const canLead = () =>
    store.selectedStand?.role !== 'leader' && !!store.selectedSource && kindOf(store.selectedSource) === 'mage'
  const lead = () => editor.perform(setLeader(editor.campaign, store.ritual!.id, store.selectedSource!.record.id))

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
    token('copy-tokens', 'Copy tokens', 'CmdOrCtrl+C', hasAny, copy),
    token(
      'paste-tokens',
      'Paste tokens',
      'CmdOrCtrl+V',
      () => !!store.ritual,
      async () => pasteIn(readClipping(await readClipboard(TOKENS))),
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
