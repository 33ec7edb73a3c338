import { usePreferredReducedMotion, useRafFn } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'

const MILLISECONDS = 180

/** Follows a value, easing to each new one that `shouldEase` accepts and jumping to any other. */
export function useEased<Value>(
  target: () => Value,
  mix: (from: Value, to: Value, share: number) => Value,
  shouldEase: (from: Value, to: Value) => boolean,
): ComputedRef<Value> {
  const motion = usePreferredReducedMotion()
  const transition = shallowRef<{ from: Value; began: number; share: number }>()
  const at = (to: Value) => (transition.value ? mix(transition.value.from, to, transition.value.share) : to)

  const frames = useRafFn(
    () => {
      const elapsed = transition.value ? (performance.now() - transition.value.began) / MILLISECONDS : 1
      transition.value = elapsed < 1 ? { ...transition.value!, share: 1 - (1 - elapsed) ** 3 } : undefined
      if (!transition.value) frames.pause()
    },
    { immediate: false },
  )

  watch(target, (to, before) => {
    const isEased = motion.value !== 'reduce' && shouldEase(before, to)
    transition.value = isEased ? { from: at(before), began: performance.now(), share: 0 } : undefined
    if (isEased) frames.resume()
  })
  return computed(() => at(target()))
}
