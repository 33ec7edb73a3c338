import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { together } from '#engine/campaign/edits/edit'
import { addStep } from '#engine/site/edits/scripts'
import { placeThing } from '#engine/site/edits/site'
import type { Id } from '#engine/base/fields'
import { Refusal } from '#engine/base/refusal'
import { scriptsOf } from '#engine/site/scripts'
import type { SiteThing } from '#engine/site/things'
import { useEditor } from '../../../state/editor'
import { toggled } from '../../../ui/toggled'
import { useSite } from '../site-store'

/** What the next touch is made with. `new` is something that the actor is given for it. */
export type Means = { key: string; label: string } & (
  { kind: 'hand' } | { kind: 'new'; name: string } | { kind: 'item' | 'blow'; item: SiteThing }
)

const HAND: Means = { kind: 'hand', key: 'hand', label: 'A hand' }
const STOCK = { Pole: 'A pole', Arrow: 'An arrow' }

/** The script that is open, and who takes the next step with what. */
export const useWalk = defineStore('walk', () => {
  const editor = useEditor()
  const store = useSite()
  const scriptId = ref<Id>()
  const actorIds = ref<Id[]>()
  const meansKey = ref(HAND.key)
  watch([() => editor.id, () => store.site?.id], () => {
    scriptId.value = actorIds.value = undefined
    meansKey.value = HAND.key
  })

  const scripts = computed(() => (store.site ? scriptsOf(store.site) : []))
  const script = computed(() => scripts.value.find(({ id }) => id === scriptId.value) ?? scripts.value[0])
  const things = computed(() => store.setup?.things ?? [])

  const actors = computed(() => {
    const chosen = actorIds.value?.flatMap((id) => things.value.find((thing) => thing.id === id) ?? [])
    return chosen ?? things.value.filter(({ role }) => role === 'intruder').slice(0, 1)
  })

  /** A pole or a weapon is one creature's, so several touch only by hand. */
  const allMeans = computed((): Means[] => {
    if (actors.value.length !== 1) return [HAND]
    const gear = things.value.filter(({ carrier }) => carrier === actors.value[0]!.index)
    const wanting = Object.entries(STOCK).filter(([name]) => !gear.some((item) => item.name === name))
    const labelOf = (name: string) => Object.entries(STOCK).find(([stock]) => stock === name)?.[1] ?? name
    return [
      HAND,
      ...gear.map((item): Means => ({ kind: 'item', item, key: `item ${item.id}`, label: labelOf(item.name) })),
      ...wanting.map(([name, label]): Means => ({ kind: 'new', name, key: name, label })),
      ...gear
        .filter(({ role }) => role === 'weapon')
        .map((item): Means => ({ kind: 'blow', item, key: `blow ${item.id}`, label: `A blow with ${item.name}` })),
    ]
  })
  const means = computed(() => allMeans.value.find(({ key }) => key === meansKey.value) ?? HAND)

  function setActors(ids: Id[]) {
    actorIds.value = ids
    meansKey.value = HAND.key
  }

  function toggleActor(id: Id) {
    const ids = actors.value.map((actor) => actor.id)
    setActors(toggled(ids, id))
  }

  /** T2: contact is one-way, so a blow is its victim touching the weapon. */
  function touch(target: Id) {
    const [site, using, [actor]] = [store.site!, means.value, actors.value]
    if (!actor) throw new Refusal('Choose who acts first: click an intruder, or pick one under Who.')
    const stepping = (by: Id[], touches = target) => addStep(site, script.value!, by, touches)
    switch (using.kind) {
      case 'hand':
        return editor.perform(stepping(actors.value.map(({ id }) => id)))
      case 'item':
        return editor.perform(stepping([using.item.id]))
      case 'blow':
        return editor.perform(stepping([target], using.item.id))
      case 'new': {
        const item = placeThing(site, { name: using.name, kind: 'item', at: actor.at, carriedBy: actor.id })
        editor.perform(together('add a step', item, stepping([item.id])))
        meansKey.value = `item ${item.id}`
      }
    }
  }

  /** A click on the plan: on an intruder or his gear it says who acts, and on anything else what he touches. */
  function point(thing: SiteThing, isAdding: boolean) {
    const owner = things.value[thing.carrier ?? thing.index]!
    const isActing = actors.value.some(({ id }) => id === owner.id)
    if (isAdding && thing.kind === 'creature') return toggleActor(thing.id)
    const isChoosing =
      isActing || actors.value.length === 0 || (owner.role === 'intruder' && means.value.kind !== 'blow')
    if (!isChoosing || owner.kind !== 'creature') return touch(thing.id)
    setActors([owner.id])
    if (owner !== thing) meansKey.value = `item ${thing.id}`
  }

  return { scripts, script, scriptId, actors, allMeans, means, meansKey, setActors, toggleActor, touch, point }
})
