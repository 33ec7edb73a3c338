<script setup lang="ts">
import { Plus, SlidersHorizontal } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
  PopoverContent,
  PopoverPortal,
  PopoverRoot,
  PopoverTrigger,
} from 'reka-ui'
import FloorTabs from '../../../forms/FloorTabs.vue'
import { commandsIn } from '../../../ui/actions'
import { useSite } from '../site-store'
import FloorForm from './FloorForm.vue'

const store = useSite()
</script>

<template>
  <div class="card cluster bar" data-floors>
    <PopoverRoot v-model:open="store.isFloorFormOpen">
      <PopoverTrigger class="button" title="Its name, height, squares and picture"
        ><SlidersHorizontal />Floor</PopoverTrigger
      >
      <PopoverPortal>
        <PopoverContent
          class="floating"
          side="top"
          align="start"
          :side-offset="8"
          :collision-padding="8"
          aria-label="This floor"
        >
          <FloorForm :key="store.floor!.id" />
        </PopoverContent>
      </PopoverPortal>
    </PopoverRoot>
    <FloorTabs
      :floors="store.site!.floors"
      :current="store.floor!.id"
      @pick="store.showFloor"
      @dblclick="store.isFloorFormOpen = true"
    />
    <DropdownMenuRoot :modal="false">
      <DropdownMenuTrigger class="button quiet" aria-label="Add a floor" title="Add a floor"
        ><Plus
      /></DropdownMenuTrigger>
      <DropdownMenuPortal>
        <DropdownMenuContent class="floating" side="top" align="start" :side-offset="8">
          <DropdownMenuItem
            v-for="action in commandsIn('new-floor')"
            :key="action.id"
            class="row"
            @select="action.run()"
          >
            {{ action.label }}
          </DropdownMenuItem>
        </DropdownMenuContent>
      </DropdownMenuPortal>
    </DropdownMenuRoot>
  </div>
</template>

<style scoped>
.bar {
  gap: 4px;
  padding: 3px;
}
</style>
