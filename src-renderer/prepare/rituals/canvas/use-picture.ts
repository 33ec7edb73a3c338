import { computed } from 'vue'
import type { Ritual } from '#engine/campaign/records/ritual'
import { isSame } from '#engine/base/same'
import type { Token } from '#engine/ritual/tokens'
import { useEased } from '../../../canvas/eased'
import { between } from '../../../canvas/geometry'
import { useQuestions } from '../drawer/questions'
import { useRitual } from '../ritual-store'
import { treeOf } from '../../../pictures/circle/tree'
import { layOut, type CircleLayout } from '../../../pictures/circle/layout'
import { boundsOfLayout, circleOf } from '../../../pictures/circle/picture'

/** More tokens than this jump to their new places, since each step of a transition repaints them all. */
const MOST_EASED = 150

/** The open ritual as a picture. `jump` makes the next change of layout instant. */
export function useCirclePicture() {
  const [store, questions] = [useRitual(), useQuestions()]
  // An edit that moves no one is painted once, with its verdict, and not also while it waits for that.
  const shown = computed<{ ritual?: Ritual; tokens: Token[] }>((last) =>
    last && store.isStale && last.ritual === store.ritual ? last : { ritual: store.ritual, tokens: store.tokens },
  )
  const tree = computed(() => treeOf(shown.value.tokens))
  const target = computed(() => layOut(tree.value))

  let jumps = false
  const layout = useEased(
    () => target.value,
    mix,
    (from, to) => {
      const eases = !jumps && to.spots.size <= MOST_EASED && !isSame(placesIn(from), placesIn(to))
      jumps = false
      return eases
    },
  )

  const picture = computed(() =>
    circleOf(tree.value, layout.value, { flows: store.flows, verdict: store.verdict, stakes: questions.stakes }),
  )
  return { picture, bounds: computed(() => boundsOfLayout(target.value)), jump: () => void (jumps = true) }
}

const placesIn = ({ altar, spots }: CircleLayout) => [altar, ...spots.values()]

function mix(from: CircleLayout, to: CircleLayout, share: number): CircleLayout {
  const before = new Map([...from.spots].map(([{ key }, spot]) => [key, spot]))
  const spots = [...to.spots].map(
    ([token, spot]) => [token, between(before.get(token.key) ?? spot, spot, share)] as const,
  )
  return { altar: between(from.altar, to.altar, share), spots: new Map(spots) }
}
