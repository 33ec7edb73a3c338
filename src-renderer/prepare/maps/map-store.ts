import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Id, Point } from '#engine/base/fields'
import type { Campaign } from '#engine/campaign/campaign'
import { rowsOf } from '#engine/campaign/table'
import { nexusesOn } from '#engine/ley/map'
import { resolveRules } from '#engine/rules/rules'
import type { MapPart, Pin } from '../../pictures/map/picture'
import { useChosen } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { useRitual } from '../rituals/ritual-store'

const WAITING_PIN: Point = [500, 70]

/** By ids, so that it outlasts edits. A line's card stands by the point where it was picked. */
export type Selection = { ritual: Id } | { nexus: [Id, Id] } | { line: Id; at: Point }

/** The ley map in view, the rituals on it and what is selected there. */
export const useLeyMap = defineStore('ley-map', () => {
  const [editor, rituals] = [useEditor(), useRitual()]
  const { record: map, choose } = useChosen(() => 'maps')
  const nexuses = computed(() => (map.value ? nexusesOn(map.value) : []))

  // In two steps, so that dragging the ritual's pin does not paint the ground again.
  const layers = [computed(() => editor.campaign.rules), computed(() => rituals.ritual?.rules)]
  const rules = computed(() => resolveRules(...layers.map(({ value }) => value)))

  const [mapId, openId] = [computed(() => map.value?.id), computed(() => rituals.ritual?.id)]
  const pinsIn = (campaign: Campaign) =>
    rowsOf(campaign.rituals)
      .flatMap(({ id, name, pin }): Pin | [] => {
        const [isOpen, at] = [id === openId.value, pin?.map === mapId.value ? pin?.at : undefined]
        return at || isOpen ? { ritual: id, name, at: at ?? WAITING_PIN, isPlaced: at !== undefined, isOpen } : []
      })
      .toSorted((a, b) => Number(b.isOpen) - Number(a.isOpen))
  const pins = computed(() => pinsIn(editor.previewed))
  const restingPins = computed(() => pinsIn(editor.campaign))

  const selection = shallowRef<Selection>()
  const selected = computed((): (MapPart & { at: Point }) | undefined => {
    const wanted = selection.value
    if (!wanted) return undefined
    if ('line' in wanted) {
      const line = map.value?.lines.find(({ id }) => id === wanted.line)
      return line && { kind: 'line', line, at: wanted.at }
    }
    if ('nexus' in wanted) {
      const nexus = nexuses.value.find(({ lines }) => lines.every((id) => wanted.nexus.includes(id)))
      return nexus && { kind: 'nexus', nexus, at: nexus.at }
    }
    const pin = pins.value.find(({ ritual }) => ritual === wanted.ritual)
    return pin && { kind: 'pin', pin, at: pin.at }
  })

  const tool = ref<'move' | 'draw'>('move')
  watch(
    [() => editor.id, mapId],
    () => {
      selection.value = undefined
      tool.value = map.value?.lines.length === 0 ? 'draw' : 'move'
    },
    { immediate: true, flush: 'sync' },
  )

  /** Set to send the focus to the card, for a selection that was not made on the canvas. */
  const wantsFocus = ref(false)
  const select = (next?: Selection) => void (selection.value = next)

  function goTo(next: Selection) {
    select(next)
    wantsFocus.value = true
  }

  return { map, choose, rules, nexuses, pins, restingPins, selected, select, goTo, wantsFocus, tool }
})
