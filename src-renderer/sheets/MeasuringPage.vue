<script setup lang="ts">
import { nextTick, provide, shallowRef, useTemplateRef } from 'vue'
import type { SheetOrder } from '#engine/sheets/order'
import { PAPER_INK, variablesOf } from '../canvas/ink'
import { IS_MEASURING, type Block } from './block'
import { fontsLoadedFor } from './fonts'
import SheetPage from './SheetPage.vue'
import type { Heights } from './use-layout'

defineProps<{ order: SheetOrder }>()

provide(IS_MEASURING, true)

const body = useTemplateRef('body')
const measured = shallowRef<Block[]>([])

const heightOf = (element: Element) => element.getBoundingClientRect().height

/** Gives undefined if the page has gone meanwhile. */
async function measure(blocks: Block[]): Promise<Heights | undefined> {
  measured.value = blocks
  await nextTick()
  if (body.value) await fontsLoadedFor(body.value)
  if (!body.value) return undefined
  return { heights: Array.from(body.value.children, heightOf), room: heightOf(body.value.parentElement!) }
}

defineExpose({ measure })
</script>

<!-- An unseen page on which blocks are measured, so that the preview and the PDF break at the same places. -->
<template>
  <div class="measuring" aria-hidden="true" :style="variablesOf(PAPER_INK)">
    <SheetPage :order left="Left" right="Right" folio="1">
      <div ref="body">
        <div v-for="(block, i) in measured" :key="i" class="block">
          <component :is="block.component" v-bind="block.props" />
        </div>
      </div>
    </SheetPage>
  </div>
</template>

<style scoped>
.measuring {
  position: fixed;
  top: 0;
  left: 0;
  width: 0;
  overflow: hidden;
  visibility: hidden;
}
</style>
