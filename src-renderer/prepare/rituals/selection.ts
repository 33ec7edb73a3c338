import { computed, shallowRef, type Ref } from 'vue'
import { sourceAt } from '#engine/campaign/campaign'
import type { Id } from '#engine/base/fields'
import { groupBy } from '#engine/base/group-by'
import type { Token } from '#engine/ritual/tokens'
import { useEditor } from '../../state/editor'
import { toggled } from '../../ui/toggled'

/** A token's key changes when part of a crowd is relinked, so a pick falls back on its source. */
interface Picked {
  id: Id
  key?: string
  /** He has just been made, so his figures are the next thing to type. */
  isNew?: boolean
}

const pickOf = ({ source, key }: Token): Picked => ({ id: source.record.id, key })

/** Any number of tokens, or one source from the roster that need not be in the ritual. */
export function useSelection(tokens: Readonly<Ref<Token[]>>) {
  const editor = useEditor()
  const picks = shallowRef<Picked[]>([])

  /** In the order picked. */
  const selected = computed(() => {
    const bySource = groupBy(tokens.value, ({ source }) => source.record.id)
    const found = picks.value.map(({ id, key }) => {
      const own = bySource.get(id)
      return own?.find((token) => token.key === key) ?? own?.at(-1)
    })
    return new Set(found.filter((token) => token !== undefined))
  })

  const selectedToken = computed(() => (selected.value.size === 1 ? [...selected.value][0] : undefined))
  const selectedSource = computed(() => {
    const [only, ...others] = picks.value
    return selectedToken.value?.source ?? (only && others.length === 0 ? sourceAt(editor.campaign, only.id) : undefined)
  })

  const selectAll = (all: Iterable<Token>) => void (picks.value = Array.from(all, pickOf))

  const toggle = (token: Token) => selectAll(toggled([...selected.value], token))

  return {
    /** Changes only when the GM selects. */
    picks: computed(() => picks.value),
    selected,
    selectedToken,
    selectedSource,
    select: (token?: Token) => selectAll(token ? [token] : []),
    selectAll,
    selectSource: (id: Id) => void (picks.value = [{ id }]),
    selectNewcomer: (id: Id) => void (picks.value = [{ id, isNew: true }]),
    toggle,
  }
}
