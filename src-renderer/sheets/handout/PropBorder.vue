<!-- The double rule round anything that is put into the players' hands. -->
<template>
  <div class="border"><slot /></div>
</template>

<style scoped>
.border {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 4mm 2.5mm;
  border: 0.5mm solid var(--ward);
  border-radius: 3.5mm;
  corner-shape: scoop;
  text-align: center;
}

.border::before {
  position: absolute;
  inset: 0.7mm;
  border: 0.15mm solid var(--ward);
  border-radius: 3.7mm;
  corner-shape: scoop;
  content: '';
  pointer-events: none;
}
</style>
