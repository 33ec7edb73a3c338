<!-- Two checkboxes in the room of one labelled field. -->
<template>
  <div class="pair"><slot /></div>
</template>

<style scoped>
.pair {
  display: grid;
  align-content: end;
  gap: 4px;
}
</style>
