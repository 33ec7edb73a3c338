<script setup lang="ts">
defineProps<{ save: number }>()
</script>

<!-- Sized by the font that it is given. -->
<template>
  <p class="seal">
    <span>Save</span> <strong>{{ save }}</strong>
  </p>
</template>

<style scoped>
.seal {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: 2.1em;
  height: 2.1em;
  margin: 0.1em;
  border: 0.2mm solid var(--ward);
  border-radius: 50%;
  outline: 0.05em solid var(--ward);
  outline-offset: 0.06em;
  background: var(--ward-wash);
  line-height: 1;
}

span {
  font-size: 0.36em;
  font-weight: 600;
  text-transform: uppercase;
}
</style>
