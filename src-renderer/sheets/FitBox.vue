<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import { fontsLoadedFor } from './fonts'

const STEP = 0.94

const box = useTemplateRef('box')
const contents = useTemplateRef('contents')

// Text wraps afresh at each size, so the right one is found by trying.
onMounted(async () => {
  await fontsLoadedFor(box.value!)
  if (!box.value) return
  const isOverfull = () => box.value!.scrollHeight > box.value!.clientHeight
  for (let zoom = STEP; zoom > 0.1 && isOverfull(); zoom *= STEP) contents.value!.style.zoom = String(zoom)
})
</script>

<!-- A box of a fixed size, whose contents shrink until all of them are in it. -->
<template>
  <div ref="box" class="fit">
    <div ref="contents" class="contents"><slot /></div>
  </div>
</template>

<style scoped>
.fit {
  contain: strict;
}

.contents {
  display: flex;
  flex-direction: column;
  min-height: 100%;
}
</style>
