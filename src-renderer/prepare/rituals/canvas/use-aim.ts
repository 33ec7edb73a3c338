import type { RitualDropTarget } from '#engine/ritual/drops'
import { computed, type Ref } from 'vue'
import type { Spot } from '../../../canvas/geometry'
import { kindOf } from '../../../pictures/source-kinds'
import { aim, carriedDrops } from '../placing'
import type { Landing, CircleOverlay } from '../../../pictures/circle/paint-overlay'
import type { CirclePicture } from '../../../pictures/circle/picture'

/** While something is carried: the marks that show where it could go, and where it would. */
export function useAimMarks(picture: Readonly<Ref<CirclePicture>>, spotAt: (at: Spot) => Spot | undefined) {
  const tokens = computed(() => new Map(picture.value.tokens.map((token) => [token.stand, token])))

  const lit = computed((): Landing[] => {
    if (!carriedDrops.value) return []
    const works = (target: RitualDropTarget) => {
      const { edit, objection } = carriedDrops.value!(target)
      return edit && !objection
    }
    const mages = picture.value.tokens.filter(({ mage, stand: { source } }) => {
      return mage && source.list === 'characters' && works({ kind: 'receiver', person: source.record })
    })
    return [...(['circle', 'altar'] as const).filter((kind) => works({ kind })), ...mages]
  })

  function landingOf(target: RitualDropTarget): Landing | undefined {
    if (target.kind === 'circle' || target.kind === 'altar') return target.kind
    if (target.kind !== 'receiver') return undefined
    return picture.value.tokens.find(({ stand }) => stand.source.record === target.person)
  }

  const marks = computed((): Pick<CircleOverlay, 'hovered' | 'ghosts'> => {
    const spot = aim.value && spotAt(aim.value.at)
    if (!spot || !aim.value?.target) return { ghosts: [] }
    const { target, drop, loads } = aim.value
    const landing = landingOf(target)
    return {
      hovered: landing && { landing, isRefused: !drop.edit || Boolean(drop.objection) },
      ghosts: loads.map(({ source, stand, offset }) => ({
        kind: kindOf(source),
        radius: 19,
        mark: '',
        ...(stand && tokens.value.get(stand)),
        x: spot.x + (offset?.x ?? 0),
        y: spot.y + (offset?.y ?? 0),
      })),
    }
  })

  return { lit, marks }
}
