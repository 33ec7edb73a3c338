<script setup lang="ts">
import { ChevronDown, ChevronUp, Dices, FileImage, Printer } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui'
import { computed, type Component } from 'vue'
import { offerActions, useActions, type Action } from '../../../ui/actions'
import IconButton from '../../../ui/IconButton.vue'
import { useRitual } from '../ritual-store'
import TimelinePane from '../timeline/TimelinePane.vue'
import AdvicePane from './AdvicePane.vue'
import ArrangePane from './ArrangePane.vue'
import ComparePane from './ComparePane.vue'
import DrawerEdge from './DrawerEdge.vue'
import { QUESTIONS, useQuestions, type Question } from './questions'
import StopPane from './StopPane.vue'

const PANES: Record<Question, Component> = {
  Advice: AdvicePane,
  Arrange: ArrangePane,
  Timeline: TimelinePane,
  Stop: StopPane,
  Compare: ComparePane,
}

/** A tab's value goes into its element's id, so can have no space. */
const titleOf = (question: Question) => (question === 'Stop' ? 'Stop it' : question)

const [store, questions, actions] = [useRitual(), useQuestions(), useActions()]
const isOpen = computed(() => questions.open !== 'None')
/** As a percentage of the window's. */
const height = useLocalStorage('ritual-drawer-height', 35, { writeDefaults: false })
const counts = computed((): Partial<Record<Question, number>> => ({
  Advice: store.verdict?.problems.filter(({ severity }) => severity !== 'note').length,
  Timeline: store.ritual?.threats.length,
}))

offerActions(
  QUESTIONS.map((question, i): Action => ({
    id: `ask-${question}`,
    menu: 'View',
    group: 'questions',
    label: titleOf(question),
    accelerator: String(i + 1),
    run: () => (questions.open = questions.open === question ? 'None' : question),
  })),
)
</script>

<template>
  <TabsRoot
    v-model="questions.open"
    class="drawer"
    :class="{ open: isOpen }"
    :style="isOpen ? { height: `${height}vh` } : undefined"
  >
    <DrawerEdge v-if="isOpen" v-model="height" />
    <div class="bar cluster">
      <TabsList class="cluster tabs grow" aria-label="Questions">
        <TabsTrigger v-for="question in QUESTIONS" :key="question" class="tab" :value="question">
          {{ titleOf(question) }}<span v-if="counts[question]" class="tag figure">{{ counts[question] }}</span>
        </TabsTrigger>
      </TabsList>
      <button class="link cluster" @click="actions.run('export-png')"><FileImage />PNG</button>
      <button class="link cluster" @click="actions.run('export-svg')"><FileImage />SVG</button>
      <button class="link cluster" @click="actions.run('run-sheet')"><Printer />Run sheet</button>
      <button class="link cluster" @click="actions.run('play-ritual')"><Dices />Run at the table</button>
      <IconButton
        :label="isOpen ? 'Fold the drawer' : 'Open the drawer'"
        :icon="isOpen ? ChevronDown : ChevronUp"
        @click="questions.open = isOpen ? 'None' : 'Advice'"
      />
    </div>
    <TabsContent v-for="question in QUESTIONS" :key="question" class="pane" :value="question" tabindex="-1">
      <component :is="PANES[question]" />
    </TabsContent>
  </TabsRoot>
</template>

<style scoped>
.drawer {
  position: relative;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  border-top: 1px solid var(--edge);
  background: var(--panel);
}

.open {
  min-height: 200px;
}

.bar {
  gap: 14px;
  padding: 0 6px;
}

.open .bar {
  border-bottom: 1px solid var(--edge);
}

.tabs,
.link {
  gap: 4px;
}

.tab {
  display: flex;
  align-items: center;
  gap: 6px;
  height: 32px;
  padding: 0 10px;
  color: var(--muted);
}

.tab:hover {
  color: var(--text);
}

.tab[data-state='active'] {
  box-shadow: inset 0 -2px var(--energy);
  color: var(--text);
  font-weight: 600;
}

.pane {
  min-height: 0;
  outline: none;
}

/* A pane is columns that scroll on their own. */
.pane > :deep(.parts) {
  display: grid;
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  height: 100%;
}

.pane > :deep(.parts > *) {
  min-width: 0;
  padding: 8px 12px;
  overflow: auto;
}

.pane > :deep(.parts > * + *) {
  border-left: 1px solid var(--edge);
}
</style>
