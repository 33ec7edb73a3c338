<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { importPastes } from './import-actions'
import { useImport } from './import-store'

const PANES = {
  import: defineAsyncComponent(() => import('./ImportPane.vue')),
  bring: defineAsyncComponent(() => import('./BringPane.vue')),
}

const importer = useImport()
importPastes()
</script>

<template>
  <component :is="PANES[importer.pane]" />
</template>
