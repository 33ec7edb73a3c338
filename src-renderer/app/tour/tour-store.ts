import { useEventListener, useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { isSample } from '#engine/campaign/starter'
import { useEditor } from '../../state/editor'
import { reveal } from '../../state/reveal'
import { useScreen } from '../../state/screen'
import { STEPS, type Seen } from './steps'

/** The tour of the sample. Each step ends when the GM has done what it asks. */
export const useTour = defineStore('tour', () => {
  const [editor, screen] = [useEditor(), useScreen()]
  // Whoever dismissed the first release's guide is not shown this one unasked.
  const isOn = useLocalStorage('guide', true)
  const index = useLocalStorage('tour-step', 0)
  const current = computed(() => (isOn.value && isSample(editor.campaign) ? STEPS[index.value] : undefined))

  const explanationsOpened = ref(0)
  useEventListener(
    'click',
    ({ target }) => (target as Element).closest('[data-explains]') && explanationsOpened.value++,
  )

  const seen = (): Seen => ({
    campaign: editor.campaign,
    screen: screen.name,
    explanationsOpened: explanationsOpened.value,
  })
  let atItsStart = seen()
  watch([current, () => editor.id], () => (atItsStart = seen()), { flush: 'sync' })
  watch(seen, (now) => current.value?.isDone(now, atItsStart) && index.value++)

  function skip() {
    const next = STEPS[++index.value]
    if (next && !next.screens.includes(screen.name)) screen.go(next.screens[0]!)
  }

  function begin() {
    reveal({ list: 'rituals', id: 'portal' })
    isOn.value = true
    index.value = 0
  }

  return {
    step: computed(() => (current.value?.screens.includes(screen.name) ? current.value : undefined)),
    number: computed(() => index.value + 1),
    begin,
    skip,
    dismiss: () => void (isOn.value = false),
  }
})
