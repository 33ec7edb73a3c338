<script setup lang="ts">
import { nextTick, provide, shallowRef, useTemplateRef } from 'vue'
import type { SheetOrder } from '#engine/sheets/order'
import { PAPER_INK } from '../canvas/ink'
import { IS_IN_GALLEY, type Block } from './block'
import { fontsLoadedFor } from './fonts'
import { tokensOf } from '../pictures/sheet-ink'
import SheetPage from './SheetPage.vue'
import type { Measures } from './use-layout'

defineProps<{ order: SheetOrder }>()

provide(IS_IN_GALLEY, true)

const galley = useTemplateRef('galley')
const set = shallowRef<Block[]>([])

const heightOf = (element: Element) => element.getBoundingClientRect().height

/** Gives undefined if the galley has gone meanwhile. */
async function measure(blocks: Block[]): Promise<Measures | undefined> {
  set.value = blocks
  await nextTick()
  if (galley.value) await fontsLoadedFor(galley.value)
  if (!galley.value) return undefined
  return { heights: Array.from(galley.value.children, heightOf), room: heightOf(galley.value.parentElement!) }
}

defineExpose({ measure })
</script>

<!-- An unseen page on which blocks are measured, so that the preview and the PDF break at the same places. -->
<template>
  <div class="galley" aria-hidden="true" :style="tokensOf(PAPER_INK)">
    <SheetPage :order left="Left" right="Right" folio="1">
      <div ref="galley">
        <div v-for="(block, i) in set" :key="i" class="block">
          <component :is="block.component" v-bind="block.props" />
        </div>
      </div>
    </SheetPage>
  </div>
</template>

<style scoped>
.galley {
  position: fixed;
  top: 0;
  left: 0;
  width: 0;
  overflow: hidden;
  visibility: hidden;
}
</style>
