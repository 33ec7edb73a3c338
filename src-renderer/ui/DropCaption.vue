<script setup lang="ts">
defineProps<{ caption: string; objection?: string }>()
</script>

<!-- What a drop would do, and the rule that it would break. -->
<template>
  <p>
    {{ caption }}
    <span v-if="objection" class="hint error"><br />{{ objection }}</span>
  </p>
</template>
