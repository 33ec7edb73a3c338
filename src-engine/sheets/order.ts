import * as z from 'zod'

export const PAPERS = ['letter', 'a4'] as const
export type Paper = (typeof PAPERS)[number]

/** What to lay out on paper. */
export const sheetOrderSchema = z.object({
  paper: z.enum(PAPERS),
  /** The ids of the rituals and sites to print. */
  rituals: z.array(z.string()),
  sites: z.array(z.string()),
  hasLibrary: z.boolean(),
})

export type SheetOrder = z.output<typeof sheetOrderSchema>
