import { counted } from '../base/words'

/** Chromium tells nothing of its way through the pages, so only the first stage has a share. */
export type SheetProgress = { stage: 'laying-out'; share: number } | { stage: 'drawing'; pages: number }

export const progressText = (progress: SheetProgress): string =>
  progress.stage === 'laying-out'
    ? `Laying out… ${Math.floor(100 * progress.share)}%`
    : `Drawing ${counted(progress.pages, 'page')}…`
