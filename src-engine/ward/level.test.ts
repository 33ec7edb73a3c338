import { expect, test } from 'vitest'
import { followsMaker, levelOf, settleLevel } from './level'

const QUILL = { level: 6 }

test.each([
  [{ maker: 'quill', state: 'drawn', level: 2 }, 6, true],
  [{ maker: 'quill', level: 2 }, 6, true],
  [{ maker: 'quill', state: 'empowered' }, 6, false],
  [{ maker: 'quill', state: 'spent', level: 2 }, 2, false],
  [{ state: 'drawn', level: 2 }, 2, false],
  [{ state: 'empowered' }, 1, false],
])('W4: once %j is settled its level is %i, and follows its maker: %s', (ward, level, follows) => {
  const maker = ward.maker && QUILL
  settleLevel(ward, maker)
  expect([levelOf(ward, maker), followsMaker(ward)]).toEqual([level, follows])
})
