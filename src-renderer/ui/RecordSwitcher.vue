<script setup lang="ts">
import { Check, ChevronDown } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui'
import { nextTick, useTemplateRef } from 'vue'
import type { Bound } from './fields/binding'
import { WORDS } from './fields/notations'
import TypedField from './fields/TypedField.vue'
import type { Offer } from './search'

const props = defineProps<{
  /** Capitalised, such as "Ritual". */
  noun: string
  name: Bound<string>
  currentId: string
  others?: { id: string; name: string }[]
  commands: Offer[]
}>()
defineEmits<{ pick: [id: string] }>()

const root = useTemplateRef('root')
let isRenaming = false

/** The menu hands the focus back as it closes, so that is the moment to take it. */
function onClosed(event: Event) {
  if (!isRenaming) return
  isRenaming = false
  event.preventDefault()
  root.value?.querySelector('input')?.select()
}

/** Whatever a command has just made is ready to be named. */
async function run(command: Offer) {
  const before = props.others?.length ?? 0
  const running = command.run()
  await nextTick()
  isRenaming = (props.others?.length ?? 0) > before
  if (isRenaming) root.value?.querySelector('input')?.select()
  await running
}
</script>

<!-- The name of what is open, which can be typed over, and a menu of the others. -->
<template>
  <div ref="root" class="switcher">
    <TypedField :key="currentId" class="grow" :label="`${noun} name`" :bound="name" :as="WORDS" hides-label />
    <DropdownMenuRoot :modal="false">
      <DropdownMenuTrigger class="button quiet" :aria-label="`${noun} menu`" :title="`${noun} menu`">
        <ChevronDown />
      </DropdownMenuTrigger>
      <DropdownMenuPortal>
        <DropdownMenuContent
          class="floating"
          align="end"
          :side-offset="4"
          :collision-padding="8"
          @close-auto-focus="onClosed"
        >
          <div class="menu">
            <DropdownMenuItem v-for="other in others" :key="other.id" class="row" @select="$emit('pick', other.id)">
              <span class="clipped">{{ other.name }}</span>
              <Check v-if="other.id === currentId" />
            </DropdownMenuItem>
            <DropdownMenuSeparator v-if="others?.length" class="separator" />
            <DropdownMenuItem class="row" @select="isRenaming = true">Rename</DropdownMenuItem>
            <DropdownMenuItem v-for="(command, i) in commands" :key="i" class="row" @select="run(command)">
              <span class="clipped">{{ command.label }}</span>
            </DropdownMenuItem>
          </div>
        </DropdownMenuContent>
      </DropdownMenuPortal>
    </DropdownMenuRoot>
  </div>
</template>

<style scoped>
.switcher {
  display: flex;
  align-items: start;
  min-width: 0;
}

.switcher :deep(.input) {
  padding-block: 1px;
  font: 600 17px/24px var(--display);
}

.switcher :deep(.input:not(:hover, :focus, [aria-invalid='true'])) {
  border-color: transparent;
  background: none;
}

.menu {
  width: 260px;
}

.separator {
  margin: 4px;
  border-top: 1px solid var(--edge);
}
</style>
