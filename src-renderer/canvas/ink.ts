import { createGlobalState, useEventListener, usePreferredDark } from '@vueuse/core'
import { shallowRef, watch } from 'vue'

const VARIABLES = {
  ground: '--ground',
  raised: '--raised',
  edge: '--edge',
  edgeStrong: '--edge-strong',
  text: '--text',
  muted: '--muted',
  ley: '--ley',
  leyWash: '--ley-wash',
  candle: '--candle',
  candleWash: '--candle-wash',
  blood: '--blood',
  bloodWash: '--blood-wash',
  plain: '--plain',
  display: '--display',
}

/** The design tokens, for a canvas, which cannot read CSS. */
export type Ink = Record<keyof typeof VARIABLES, string>

/** For paper and exported pictures, which are on white in either theme. */
export const PAPER_INK: Ink = {
  ground: '#ffffff',
  raised: '#ffffff',
  edge: '#d3d7de',
  edgeStrong: '#8d95a3',
  text: '#16202f',
  muted: '#4a5465',
  ley: '#0a6a7d',
  leyWash: '#e3f1f3',
  candle: '#8c5200',
  candleWash: '#f9ecd0',
  blood: '#9c1f1f',
  bloodWash: '#f9e4df',
  plain: 'Inter, system-ui, sans-serif',
  display: 'Alegreya, Georgia, serif',
}

function readInk(): Ink {
  const style = getComputedStyle(document.documentElement)
  return Object.fromEntries(
    Object.entries(VARIABLES).map(([name, token]) => [name, style.getPropertyValue(token)]),
  ) as Ink
}

/** Changes with the theme and whenever a font arrives, since either calls for a redraw. */
export const useInk = createGlobalState(() => {
  const ink = shallowRef(readInk())
  const refresh = () => (ink.value = readInk())
  watch(usePreferredDark(), refresh)
  useEventListener(document.fonts, 'loadingdone', refresh)
  return ink
})
