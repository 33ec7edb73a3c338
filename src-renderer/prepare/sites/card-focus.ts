import { nextTick } from 'vue'

/** A new card is not shown until it has been measured. */
export async function focusInCard(selector: string): Promise<void> {
  await nextTick()
  requestAnimationFrame(() =>
    requestAnimationFrame(() => document.querySelector<HTMLElement>(`.floating-card ${selector}`)?.focus()),
  )
}
