import { computed, inject, type InjectionKey, type Ref } from 'vue'
import type { SheetOrder } from '#engine/sheets/order'
import { PAPER_INK, type Ink } from '../canvas/ink'

const [BLACK, WHITE] = ['#000000', '#ffffff']

/** Black lines on bare paper: no washes, and gray only for a grid. */
const BLACK_INK: Ink = {
  ...PAPER_INK,
  text: BLACK,
  muted: BLACK,
  edgeStrong: BLACK,
  energy: BLACK,
  ley: BLACK,
  ward: BLACK,
  ready: BLACK,
  danger: BLACK,
  energyWash: WHITE,
  leyWash: WHITE,
  wardWash: WHITE,
  wardTint: WHITE,
  dangerWash: WHITE,
  edge: '#d6d6d6',
}

export const inkFor = ({ isBlackAndWhite }: SheetOrder): Ink => (isBlackAndWhite ? BLACK_INK : PAPER_INK)

export const SHEET_INK: InjectionKey<Readonly<Ref<Ink>>> = Symbol('sheet ink')

/** For a block with a diagram in it. */
export const useSheetInk = () =>
  inject(
    SHEET_INK,
    computed(() => PAPER_INK),
  )
