<script setup lang="ts">
import { SCREEN_NAMES, useScreen } from '../state/screen'
import { SCREENS } from './screens'

const screen = useScreen()
</script>

<template>
  <nav aria-label="Screens">
    <button v-for="name in SCREEN_NAMES" :key="name" :aria-current="screen.name === name" @click="screen.go(name)">
      <component :is="SCREENS[name].icon" />
      {{ name }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  gap: 2px;
  width: 64px;
  padding: 6px 5px;
  overflow-y: auto;
  border-right: 1px solid var(--edge);
  background: var(--panel);
}

button {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  flex: 0 1 52px;
  gap: 2px;
  border-radius: var(--radius);
  color: var(--muted);
  font-size: 11px;
}

button:hover {
  background: var(--hover);
}

button[aria-current='true'] {
  background: var(--ley-wash);
  color: var(--ley);
  font-weight: 600;
}

svg {
  width: 19px;
  height: 19px;
}
</style>
