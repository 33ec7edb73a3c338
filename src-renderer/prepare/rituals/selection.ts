import { computed, shallowRef, type Ref } from 'vue'
import { sourceAt } from '#engine/campaign/campaign'
import type { Id } from '#engine/base/fields'
import { groupBy } from '#engine/base/group-by'
import type { Stand } from '#engine/ritual/links/stands'
import { useEditor } from '../../state/editor'
import { toggled } from '../../ui/toggled'

/** A stand's key changes when part of a crowd is relinked, so a pick falls back on its source. */
interface Pick {
  id: Id
  key?: string
}

const pickOf = ({ source, key }: Stand): Pick => ({ id: source.record.id, key })

/** Any number of stands, or one source from the roster that need not be on the scene. */
export function useSelection(stands: Readonly<Ref<Stand[]>>) {
  const editor = useEditor()
  const picks = shallowRef<Pick[]>([])

  /** In the order picked. */
  const selected = computed(() => {
    const bySource = groupBy(stands.value, ({ source }) => source.record.id)
    const found = picks.value.map(({ id, key }) => {
      const own = bySource.get(id)
      return own?.find((stand) => stand.key === key) ?? own?.at(-1)
    })
    return new Set(found.filter((stand) => stand !== undefined))
  })

  const selectedStand = computed(() => (selected.value.size === 1 ? [...selected.value][0] : undefined))
  const selectedSource = computed(() => {
    const [only, ...others] = picks.value
    return selectedStand.value?.source ?? (only && others.length === 0 ? sourceAt(editor.campaign, only.id) : undefined)
  })

  const selectAll = (all: Iterable<Stand>) => void (picks.value = Array.from(all, pickOf))

  const toggle = (stand: Stand) => selectAll(toggled([...selected.value], stand))

  return {
    /** Changes only when the GM selects. */
    picks: computed(() => picks.value),
    selected,
    selectedStand,
    selectedSource,
    select: (stand?: Stand) => selectAll(stand ? [stand] : []),
    selectAll,
    selectSource: (id: Id) => void (picks.value = [{ id }]),
    toggle,
  }
}
