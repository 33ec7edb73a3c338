<!-- From a trigger down to the ward that it fires. -->
<template>
  <svg viewBox="0 0 10 10" role="img" aria-label="Fired by the ward above">
    <path d="M2 0v6h7M6 3l3 3-3 3" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  fill: none;
  stroke: var(--ward);
  stroke-width: 1.3;
}
</style>
