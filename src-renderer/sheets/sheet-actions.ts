import { recordActions } from '../state/record-actions'
import type { Action } from '../ui/actions'
import { useKeptBack } from './handout/use-kept-back'
import { usePrinting } from './printing'
import { useSheetChoice } from './sheet-choice'

export function sheetActions(): Action[] {
  const [choice, printing, keptBack] = [useSheetChoice(), usePrinting(), useKeptBack()]
  const where = { menu: 'File', group: 'sheets', isEnabled: () => choice.hasContent && !printing.isBusy } as const
  const shownBooklet = () => (choice.style.kind === 'booklet' ? choice.booklet?.id : undefined)
  return [
    ...recordActions('booklets', shownBooklet, choice.openBooklet),
    {
      ...where,
      id: 'print',
      label: 'Print…',
      keywords: 'printer paper',
      accelerator: 'CmdOrCtrl+P',
      run: () => printing.print(choice.job),
    },
    {
      ...where,
      id: 'export-pdf',
      label: 'Export PDF…',
      keywords: 'save print file',
      accelerator: 'CmdOrCtrl+Shift+P',
      run: () => printing.exportPdf(choice.job),
    },
    {
      ...where,
      id: 'copy-names',
      label: 'Use my names for the players',
      keywords: 'copy missing handout',
      isEnabled: () => keptBack.unnamed > 0,
      run: keptBack.copyNames,
    },
    {
      ...where,
      id: 'hand-out',
      label: 'Hand out this hidden ward',
      keywords: 'found players slip seal',
      isEnabled: () => choice.order.ward !== undefined && keptBack.wards.length > 0,
      run: () => keptBack.handOut(keptBack.wards[0]!),
    },
  ]
}
