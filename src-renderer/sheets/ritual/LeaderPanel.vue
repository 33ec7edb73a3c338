<script setup lang="ts">
defineProps<{ figures: Record<string, string>; outcomes: Record<string, string> }>()
</script>

<template>
  <div class="leader">
    <dl v-for="(row, i) in [figures, outcomes]" :key="i">
      <div v-for="(value, label) in row" :key="label">
        <dt class="label">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.leader {
  margin-top: 1.5mm;
  border: 0.25mm solid var(--edge-strong);
  border-radius: 2mm;
}

dl {
  display: flex;
  gap: 5mm;
  padding: 1.2mm 3.5mm;
  font-size: 10pt;
}

dl + dl {
  border-top: 0.15mm solid var(--edge);
}

/* Only a long name wraps. */
dl > div {
  flex: auto;
  min-width: 18mm;
}
</style>
