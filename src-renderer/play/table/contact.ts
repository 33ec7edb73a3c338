import { computed, ref, type Ref } from 'vue'
import { placeThing } from '#engine/site/edits/site'
import type { Id } from '#engine/base/fields'
import { folded } from '#engine/base/words'
import { livingIn } from '#engine/play/downtime'
import type { Touch } from '#engine/play/site'
import type { SiteSetup } from '#engine/site/setup'
import type { SiteThing } from '#engine/site/things'
import { created } from '../../state/chosen'
import { useEditor } from '../../state/editor'
import { thingOption } from '../../forms/things'
import type { Offer } from '../../ui/search'

const MOST_OFFERED = 5

/** Who is about to touch what. */
export function useContact(setup: Ref<SiteSetup>, first: Pick<Touch, 'by' | 'touches'> | undefined) {
  const editor = useEditor()
  const toucherIds = ref(new Set(first?.by))
  const touchedId = ref(first?.touches)

  const things = computed(() => setup.value.things)
  const ofKind = (kind: SiteThing['kind']) => things.value.filter((thing) => thing.kind === kind)
  const touched = computed(() => things.value.find(({ id }) => id === touchedId.value))
  const by = computed(() => things.value.filter(({ id }) => toucherIds.value.has(id) && id !== touchedId.value))

  function join(id: Id) {
    if (touchedId.value === id) touchedId.value = undefined
    toucherIds.value.add(id)
  }
  const leave = (id: Id) => toucherIds.value.delete(id)
  const aim = (id: Id) => void (touchedId.value = id)

  /** Players bring whom they like: someone from the roster, or a stranger. */
  function newcomers(typed: string): Offer[] {
    const enter = (name: string, character?: Id) => () =>
      join(created(placeThing(setup.value.site, { name, character, kind: 'creature', role: 'intruder' })))
    const onSite = new Set(things.value.map(({ character }) => character))
    const people = livingIn(editor.campaign).filter(
      ({ id, name }) => !onSite.has(id) && folded(name).includes(folded(typed)),
    )
    return [
      ...people.slice(0, MOST_OFFERED).map(({ id, name }) => ({ label: `Bring in ${name}`, run: enter(name, id) })),
      { label: `Add the intruder “${typed}”`, run: enter(typed) },
    ]
  }

  function pointAt(id: Id) {
    if (!ofKind('creature').some((thing) => thing.id === id)) aim(id)
    else if (!leave(id)) join(id)
  }

  return {
    by,
    touched,
    contact: computed((): Touch | undefined =>
      touched.value && by.value.length > 0
        ? { by: by.value.map(({ id }) => id), touches: touched.value.id, stopIfHit: false }
        : undefined,
    ),
    toucherOptions: () => [...ofKind('creature'), ...ofKind('item')].map(thingOption),
    thingOptions: () => things.value.map(thingOption),
    newcomers,
    join,
    leave,
    aim,
    pointAt,
  }
}
