import type { ExportType } from '#contract'
import { ask } from './bridge'
import { useNotices } from './notices'

/** Says where an export went, unless the GM cancelled it. */
export function announceExport(path: string | undefined): void {
  if (path) useNotices().show({ message: `Exported to ${path}` })
}

export const exportBytes = async (bytes: Uint8Array, type: ExportType, title: string): Promise<void> =>
  announceExport(await ask('exportBytes', bytes, type, title))
