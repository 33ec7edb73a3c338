import * as z from 'zod'

export const PAPERS = ['letter', 'a4'] as const
export type Paper = (typeof PAPERS)[number]

const SHEET_KINDS = ['gm', 'handout', 'seals', 'plan', 'cards', 'key', 'ritual', 'diabolist', 'booklet'] as const
export type SheetKind = (typeof SHEET_KINDS)[number]

/** Whether it is drawn from the players' view of a site. */
export const isPlayersView = (kind: SheetKind): boolean => ['handout', 'seals', 'plan'].includes(kind)

/** What to lay out on paper. */
export const sheetOrderSchema = z.object({
  kind: z.enum(SHEET_KINDS),
  paper: z.enum(PAPERS),
  isBlackAndWhite: z.boolean(),
  /** The ids of the rituals and sites to print. Each kind of sheet takes one or the other. */
  rituals: z.array(z.string()),
  sites: z.array(z.string()),
  hasLibrary: z.boolean(),
  /** Narrows the one site, or the library, to the ward with this id. */
  ward: z.string().optional(),
  /** Whether a slip or a seal has the words of its glyphs. */
  hasReading: z.boolean(),
  /** Narrows the players' plan of one site to the floor with this id. */
  floor: z.string().optional(),
  /** Whether the players' plan is at an inch to five feet. */
  isTiled: z.boolean().optional(),
  /** Whether the players' plan is the GM's own picture, where a floor has one. */
  hasPicture: z.boolean().optional(),
  /** Narrows the symbol key to what this character knows (W3). */
  knownTo: z.string().optional(),
  /** The ids of the one person, and the one booklet, that those kinds of sheet are of. */
  diabolist: z.string().optional(),
  booklet: z.string().optional(),
})

export type SheetOrder = z.output<typeof sheetOrderSchema>
