import { expect, test } from 'vitest'
import { usualPaper } from './usual-paper'

test.each(['en-US', 'en-CA', 'fr-CA', 'es-MX', 'fil-PH', 'zh-Hans-CA', 'en-US@posix'])(
  '%s prints on Letter',
  (locale) => expect(usualPaper(locale)).toBe('letter'),
)

test.each(['en-GB', 'fr-FR', 'es-ES', 'ca-ES', 'sv', ''])('"%s" prints on A4', (locale) =>
  expect(usualPaper(locale)).toBe('a4'),
)
