// Files dropped anywhere on the window. A page sees a file's name and bytes, and never its path.
import { useEventListener } from '@vueuse/core'
import { onScopeDispose, ref, shallowReactive, type Ref } from 'vue'
import { messageOf, Refusal } from '#engine/base/refusal'
import { extensionOf, listed, quoted } from '#engine/base/words'

export interface FileTaker {
  /** Completes "Drop ...", such as "a campaign file to open it". */
  hint: string
  /** Lower-case, without the dot. */
  extensions: readonly string[]
  /** For one that takes only some of the files with these extensions. */
  wants?(file: File, at: { x: number; y: number }): boolean | Promise<boolean>
  /** `at` is where in the window it was let go. */
  take(file: File, at: { x: number; y: number }): unknown
}

const takers = shallowReactive(new Set<FileTaker>())

/** Takes dropped files for as long as the calling component lives. Of two takers for a file, the later one gets it. */
export function offerFileDrop(taker: FileTaker): void {
  takers.add(taker)
  onScopeDispose(() => takers.delete(taker))
}

export const dropHints = (): string[] => [...takers].map(({ hint }) => hint)

async function hand(file: File, { clientX: x, clientY: y }: DragEvent): Promise<void> {
  const extension = extensionOf(file.name)
  for (const { extensions, wants = () => true, take } of [...takers].reverse()) {
    if (extensions.includes(extension) && (await wants(file, { x, y }))) return void (await take(file, { x, y }))
  }
  throw new Refusal(`${quoted(file.name)} cannot be used here. Drop ${listed(dropHints(), 'or')}.`)
}

/** A bad file stops none of the others. It is reported last, so that no later success takes its notice away. */
async function handAll(files: File[], drop: DragEvent): Promise<void> {
  const failures: unknown[] = []
  for (const file of files) await hand(file, drop).catch((thrown) => failures.push(thrown))
  if (failures.length === 1) throw failures[0]
  if (failures.length > 1) throw new Refusal(`${failures.length} files were not used. ${messageOf(failures[0])}`)
}

/** Listens for drops, and says whether files are being held over the window. */
export function useFileDrops(): Ref<boolean> {
  const isHovering = ref(false)

  useEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    isHovering.value = true
  })
  useEventListener('dragleave', ({ relatedTarget }) => relatedTarget || (isHovering.value = false))
  useEventListener('drop', async (event) => {
    isHovering.value = false
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length === 0 || event.defaultPrevented) return
    event.preventDefault()
    await handAll(files, event)
  })
  return isHovering
}
