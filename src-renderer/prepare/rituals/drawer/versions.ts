import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { setField } from '#engine/campaign/edits/records'
import type { Id } from '#engine/base/fields'
import { rowsOf } from '#engine/campaign/table'
import { setUpRitual, type RitualSetup } from '#engine/ritual/setup'
import { PRESET_IDS, PRESETS } from '#engine/rules/switches'
import { useEditor } from '../../../state/editor'
import { perCampaign } from '../../../state/per-campaign'
import { useRitual } from '../ritual-store'

const MOST_AT_FIRST = 4

export interface Version {
  title: string
  setup: RitualSetup
  isOpen: boolean
  /** Makes it the one on the canvas. */
  take(): void
}

/** What the comparison sets side by side. */
export const useVersions = defineStore('ritual-versions', () => {
  const [editor, store] = [useEditor(), useRitual()]
  const by = ref<'rule-sets' | 'rituals'>('rule-sets')

  /** Until the GM chooses, they are the rituals of the same spell. */
  const chosen = perCampaign<Id[] | undefined>(undefined)

  const rituals = computed(() => {
    const all = rowsOf(editor.campaign.rituals)
    const kin = all.filter(({ spell }) => spell === store.ritual?.spell).slice(0, MOST_AT_FIRST)
    return all.filter((each) => each === store.ritual || (chosen.value?.includes(each.id) ?? kin.includes(each)))
  })

  const compared = computed((): Version[] => {
    const [{ campaign }, { ritual, setup }] = [editor, store]
    if (!ritual || !setup) return []
    if (by.value === 'rituals') {
      return rituals.value.map((each) => ({
        title: each.name,
        setup: setUpRitual(campaign, each),
        isOpen: each === ritual,
        take: () => (include(ritual.id, true), store.choose(each.id)),
      }))
    }
    return PRESET_IDS.map((preset) => ({
      title: PRESETS[preset].label,
      // Choosing a rule set resets the campaign's switches, so the one in force is shown as it stands.
      setup:
        preset === setup.rules.preset
          ? setup
          : setUpRitual(campaign, { ...ritual, rules: { ...ritual.rules, preset } }),
      isOpen: preset === setup.rules.preset,
      take: () =>
        editor.perform(
          setField({ list: 'rituals', id: ritual.id }, ['rules', 'preset'], preset, 'change the rule set'),
        ),
    }))
  })

  function include(id: Id, isIncluded: boolean) {
    const others = rituals.value.flatMap((each) => (each.id === id ? [] : each.id))
    chosen.value = isIncluded ? [...others, id] : others
  }

  return { by, rituals, compared, include }
})
