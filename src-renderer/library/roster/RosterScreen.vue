<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { defineAsyncComponent } from 'vue'
import { useImport } from '../import/import-store'
import { TEXT_FIELDS } from '../../ui/text-undo'
import RosterLists from './RosterLists.vue'
import { useScreen } from '../../state/screen'

const PANES = {
  import: defineAsyncComponent(() => import('../import/ImportPane.vue')),
  bring: defineAsyncComponent(() => import('../import/BringPane.vue')),
}

const importer = useImport()

/** A field keeps what is pasted into it; but rows and cells are no name to search for. */
useEventListener('paste', (event) => {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const field = (event.target as Element).closest(TEXT_FIELDS)
  const isForField = field && !(field.matches('[type=search]') && /[\t\n]/.test(text.trim()))
  if (!text.trim() || isForField) return
  event.preventDefault()
  void importer.takeText(text)
})
</script>

<template>
  <component :is="importer.pane && useScreen().name === 'Import' ? PANES[importer.pane] : RosterLists" />
</template>
