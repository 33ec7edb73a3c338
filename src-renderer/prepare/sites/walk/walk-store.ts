import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Id } from '#engine/base/fields'
import { Refusal } from '#engine/base/refusal'
import { addTouch, HAND, keyOfItem, meansFor } from '#engine/site/means'
import { scriptsOf } from '#engine/site/scripts'
import type { SiteThing } from '#engine/site/things'
import { useEditor } from '../../../state/editor'
import { toggled } from '../../../ui/toggled'
import { useSite } from '../site-store'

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

  const allMeans = computed(() => meansFor(actors.value, things.value))
  const means = computed(() => allMeans.value.find(({ key }) => key === meansKey.value) ?? HAND)

  function setActors(ids: Id[]) {
    actorIds.value = ids
    meansKey.value = HAND.key
  }

  function toggleActor(id: Id) {
    const ids = actors.value.map((actor) => actor.id)
    setActors(toggled(ids, id))
  }

  function touch(target: Id) {
    if (actors.value.length === 0) throw new Refusal('Choose who acts first: click an intruder, or pick one under Who.')
    const edit = addTouch(store.site!, script.value!, actors.value, means.value, target)
    editor.perform(edit)
    if (edit.given) meansKey.value = keyOfItem(edit.given)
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
    if (owner !== thing) meansKey.value = keyOfItem(thing.id)
  }

  return { scripts, script, scriptId, actors, allMeans, means, meansKey, setActors, toggleActor, touch, point }
})
