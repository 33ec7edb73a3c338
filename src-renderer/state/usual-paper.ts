import type { Paper } from '#engine/sheets/order'

/** The regions that use US Letter, as Unicode's CLDR lists them. */
const LETTER_REGIONS = /[-_](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b/

export const usualPaper = (locale: string): Paper => (LETTER_REGIONS.test(locale) ? 'letter' : 'a4')
