import { useEventListener } from '@vueuse/core'
import type { Campaign } from '#engine/campaign/campaign'
import { clip, readClipping } from '#engine/ritual/edits/clipping'
import { paste } from '#engine/ritual/edits/paste'
import { setLeader, setPinned } from '#engine/ritual/edits/ritual'
import { writeCampaign } from '#engine/campaign/file/campaign-file'
import { useEditor } from '../../state/editor'
import { useActions, type Action } from '../../ui/actions'
import { readClipboard, writeClipboard } from '../../ui/clipboard'
import { isLoneMage } from '#engine/gathering/setup'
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
  const linked = () => selected().filter(({ role }) => role === 'linked')
  const hasAny = () => store.selected.size > 0
  const hasFollowers = () => selected().some(({ role }) => role !== 'leader')
  const clipping = () => clip(editor.campaign, store.ritual!, selected())
  const sendTo = (kind: 'circle' | 'aside' | 'away') => place(selected(), { kind })

  function pasteIn(clipped: Campaign) {
    const pasting = paste(editor.campaign, store.ritual!.id, clipped)
    const before = new Map(store.tokens.map(({ key, heads }) => [key, heads]))
    editor.perform(pasting)
    store.selectAll(store.tokens.filter(({ key, heads }) => heads > (before.get(key) ?? 0)))
  }

  const pin = (isPinned: boolean) => editor.perform(setPinned(store.ritual!.id, linked(), isPinned))
  const canPin = (isPinned: boolean) => linked().some(({ link }) => Boolean(link!.pinned) !== isPinned)

  const copy = () => writeClipboard(TOKENS, writeCampaign(clipping()))

  function cut() {
    const copying = copy()
    sendTo('away')
    return copying
  }

  const canLead = () =>
    store.selectedToken?.role !== 'leader' && !!store.selectedSource && isLoneMage(store.selectedSource)
  const lead = () => editor.perform(setLeader(store.ritual!.id, store.selectedSource!.record))
  const pasteClipboard = async () => pasteIn(readClipping(await readClipboard(TOKENS)))
  const [hasLinked, hasTokens] = [() => linked().length > 0, () => store.tokens.length > 0]

  return [
    ...inGroup('links', [
      ['join-circle', 'Join the circle', 'J', hasFollowers, () => sendTo('circle')],
      ['stand-aside', 'Stand aside', 'U', hasLinked, () => sendTo('aside')],
      ['lead', 'Make the leader', 'L', canLead, lead],
      ['pin', 'Pin the link', 'P', () => canPin(true), () => pin(true)],
      ['unpin', 'Unpin the link', 'Shift+P', () => canPin(false), () => pin(false)],
    ]),
    ...inGroup('tokens', [
      ['cut-tokens', 'Cut tokens', 'CmdOrCtrl+X', hasAny, cut],
      ['copy-tokens', 'Copy tokens', 'CmdOrCtrl+C', hasAny, copy],
      ['paste-tokens', 'Paste tokens', 'CmdOrCtrl+V', () => !!store.ritual, pasteClipboard],
      ['duplicate-tokens', 'Duplicate tokens', 'CmdOrCtrl+D', hasAny, () => pasteIn(clipping())],
      ['select-tokens', 'Select all tokens', 'CmdOrCtrl+A', hasTokens, () => store.selectAll(store.tokens)],
      ['leave-ritual', 'Remove from the ritual', 'Delete', hasAny, () => sendTo('away')],
    ]),
  ]
}

type Row = [id: string, label: string, accelerator: string, isEnabled: () => boolean, run: () => unknown]

const inGroup = (group: string, rows: Row[]): Action[] =>
  rows.map(([id, label, accelerator, isEnabled, run]) => {
    return { id, label, accelerator, isEnabled, run, group, menu: 'Edit', isForCanvas: true }
  })
