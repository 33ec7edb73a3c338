import { usePreferredReducedMotion, useRafFn } from '@vueuse/core'
import { computed, shallowRef, watch, type ComputedRef } from 'vue'

const MILLISECONDS = 180

/** Follows a value, easing to each new one that `shouldGlide` accepts and jumping to any other. */
export function useGlide<Value>(
  target: () => Value,
  mix: (from: Value, to: Value, share: number) => Value,
  shouldGlide: (from: Value, to: Value) => boolean,
): ComputedRef<Value> {
  const motion = usePreferredReducedMotion()
  const glide = shallowRef<{ from: Value; began: number; share: number }>()
  const at = (to: Value) => (glide.value ? mix(glide.value.from, to, glide.value.share) : to)

  const frames = useRafFn(
    () => {
      const elapsed = glide.value ? (performance.now() - glide.value.began) / MILLISECONDS : 1
      glide.value = elapsed < 1 ? { ...glide.value!, share: 1 - (1 - elapsed) ** 3 } : undefined
      if (!glide.value) frames.pause()
    },
    { immediate: false },
  )

  watch(target, (to, before) => {
    const isGliding = motion.value !== 'reduce' && shouldGlide(before, to)
    glide.value = isGliding ? { from: at(before), began: performance.now(), share: 0 } : undefined
    if (isGliding) frames.resume()
  })
  return computed(() => at(target()))
}
