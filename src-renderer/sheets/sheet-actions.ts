import type { Action } from '../ui/actions'
import { usePrinting } from './printing'
import { useSheetChoice } from './sheet-choice'

export function sheetActions(): Action[] {
  const [choice, printing] = [useSheetChoice(), usePrinting()]
  const where = { menu: 'File', group: 'sheets', isEnabled: () => choice.hasContent && !printing.isBusy } as const
  return [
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
  ]
}
