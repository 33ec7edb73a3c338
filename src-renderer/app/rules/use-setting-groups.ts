import { computed, ref, watch } from 'vue'
import type { RuleChoices } from '#engine/rules/choices'
import { SKY_EVENTS } from '#engine/rules/sky-events'
import { CATALOG, TOPICS } from '#engine/rules/catalog'
import { changesIn, isSwitch, SETTING_NAMES, SETTINGS, type SettingName } from '#engine/rules/settings'
import { EVENT_NAMES } from '#engine/sky/spans'
import { search } from '../../ui/search'

function wordsOf(name: SettingName): string {
  const { label, rule, tag, explanation } = SETTINGS[name]
  return [label, name, rule, CATALOG[rule].title, tag, explanation].join(' ')
}

/** The settings that the Rules screen lists, under their headings. */
export function useSettingGroups(choices: () => RuleChoices) {
  const query = ref('')
  const showsOnlyChanged = ref(false)
  const changed = computed(() => new Set<string>(changesIn(choices())))

  // A row stays listed once it is, or it would vanish under the cursor as its usual value was typed through.
  const everChanged = ref(new Set<string>())
  watch(showsOnlyChanged, () => (everChanged.value = new Set(changed.value)))
  watch(changed, (names) => names.forEach((name) => everChanged.value.add(name)))

  function listed<Name extends string>(names: readonly Name[], words: (name: Name) => string): Name[] {
    const found = new Set(search(names, query.value, words))
    return names.filter((name) => found.has(name) && (!showsOnlyChanged.value || everChanged.value.has(name)))
  }

  const groups = computed(() => {
    const names = listed(SETTING_NAMES, wordsOf)
    const figures = Object.entries(TOPICS).map(([letter, title]) => ({
      title,
      names: names.filter((name) => !isSwitch(name) && SETTINGS[name].rule.startsWith(letter)),
    }))
    return [{ title: 'Switches', names: names.filter(isSwitch) }, ...figures].filter((group) => group.names.length > 0)
  })
  const skyEvents = computed(() => listed(SKY_EVENTS, (event) => `${EVENT_NAMES[event]} sky table L4 book rift`))
  const countChanged = (names: readonly string[]) => names.filter((name) => changed.value.has(name)).length

  return { query, showsOnlyChanged, groups, skyEvents, countChanged }
}
