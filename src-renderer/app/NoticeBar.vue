<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import IconButton from '../ui/IconButton.vue'
import { useNotices } from '../state/notices'

const notices = useNotices()

function takeOffer() {
  const { offer } = notices.notice!
  notices.dismiss()
  return offer?.run()
}
</script>

<template>
  <div v-if="notices.notice" class="notice floating cluster" :role="notices.notice.isError ? 'alert' : 'status'">
    <CircleAlert v-if="notices.notice.isError" class="error" />
    <p class="grow">{{ notices.notice.message }}</p>
    <button v-if="notices.notice.offer" class="link" @click="takeOffer">{{ notices.notice.offer.label }}</button>
    <IconButton label="Dismiss" :icon="X" @click="notices.dismiss" />
  </div>
</template>

<style scoped>
.notice {
  position: fixed;
  bottom: 20px;
  left: 50%;
  width: max-content;
  max-width: 620px;
  padding: 6px 6px 6px 14px;
  translate: -50%;
  overflow-wrap: anywhere;
  user-select: text;
}

/* Clear of a site's floors, which it may be about. */
body:has([data-floors]) .notice {
  bottom: 100px;
}

/* A passing message must not get in the way of the next click. */
.notice[role='status'] {
  pointer-events: none;
}

button {
  pointer-events: auto;
}
</style>
