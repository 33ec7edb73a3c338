import { computed, type Ref } from 'vue'
import type { Spot } from '../../canvas/drag'
import { kindOf } from '../../roster/describe'
import type { Target } from '../drops'
import { dropsFor, sourceCarrier } from '../placing'
import type { Landing, Overlay } from './paint-overlay'
import { targetAt, tokenAt, type Scene } from './scene'

/** While something is carried: where it could go, and what letting go here would do. */
export function useAim(scene: Readonly<Ref<Scene>>, sceneSpotAt: (at: Spot) => Spot | undefined) {
  const { carried } = sourceCarrier
  const load = computed(() => carried.value?.load)
  const drops = computed(() => load.value && dropsFor(load.value))

  const lit = computed((): Landing[] => {
    const works = (target: Target) => {
      const drop = drops.value?.(target)
      return drop?.edit && !drop.objection
    }
    const mages = scene.value.tokens.filter(({ mage, stand: { source } }) => {
      return mage && source.list === 'characters' && works({ kind: 'receiver', person: source.record })
    })
    return [...(['circle', 'altar'] as const).filter((kind) => works({ kind })), ...mages]
  })

  const aim = computed(() => {
    if (!carried.value || !drops.value) return undefined
    const {
      at,
      load: { source, stand },
    } = carried.value
    const spot = sceneSpotAt(at)
    const isOverRoster = () => document.elementFromPoint(at.x, at.y)?.closest('[data-takes-back]')
    const target: Target | undefined = spot
      ? targetAt(scene.value, spot, stand)
      : isOverRoster()
        ? { kind: 'away' }
        : undefined
    return { at, spot, target, drop: target ? drops.value(target) : { caption: source.record.name } }
  })

  const marks = computed((): Pick<Overlay, 'lit' | 'hovered' | 'ghost'> => {
    const { spot, target, drop } = aim.value ?? {}
    if (!spot || !target || !drop || !load.value) return { lit: lit.value }
    const { source, stand } = load.value
    const landing =
      target.kind === 'circle' || target.kind === 'altar'
        ? target.kind
        : target.kind === 'receiver' && tokenAt(scene.value, spot, stand)
    const original = scene.value.tokens.find((token) => token.stand === stand)
    return {
      lit: lit.value,
      hovered: landing ? { landing, isRefused: !drop.edit || Boolean(drop.objection) } : undefined,
      ghost: { kind: kindOf(source), radius: 19, mark: '', ...original, ...spot },
    }
  })

  return { aim, marks }
}
