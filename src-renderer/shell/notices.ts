import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { messageOf, Refusal } from '#engine/explain/refusal'

export interface Notice {
  message: string
  isError?: boolean
  offer?: { label: string; run(): unknown }
}

const SHOWN_MILLISECONDS = 8000

/** The one passing message at the foot of the window. An error stays until it is dismissed or replaced. */
export const useNotices = defineStore('notices', () => {
  const notice = shallowRef<Notice>()

  function show(next: Notice) {
    notice.value = next
    if (!next.isError) setTimeout(() => notice.value === next && dismiss(), SHOWN_MILLISECONDS)
  }

  function dismiss() {
    notice.value = undefined
  }

  function report(thrown: unknown) {
    if (thrown instanceof Refusal) return show({ message: thrown.message, isError: true })
    console.error(thrown)
    show({ message: `Something went wrong: ${messageOf(thrown)}`, isError: true })
  }

  return { notice, show, dismiss, report }
})
