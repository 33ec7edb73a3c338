<!-- One line of the table of wards. Each is a block of its own, so the columns have fixed widths. -->
<template>
  <div class="table-line"><slot /></div>
</template>

<style scoped>
.table-line {
  display: grid;
  grid-template-columns: 7mm minmax(0, 10fr) minmax(0, 8fr) minmax(0, 8fr) 7mm 17mm 12mm 16mm 9mm;
  align-items: baseline;
  column-gap: 1.8mm;
  padding: 0.3mm 0 0.8mm;
  border-bottom: 0.15mm solid var(--edge-strong);
  font-size: 8pt;
  line-height: 1.18;
}

.table-line > :deep(:nth-child(n + 5):nth-child(-n + 9)) {
  text-align: center;
}
</style>
