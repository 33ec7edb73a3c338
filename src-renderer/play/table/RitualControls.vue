<script setup lang="ts">
import { ChevronRight, ChevronsRight, Dices, SkipForward } from '@lucide/vue'
import { computed } from 'vue'
import * as field from '#engine/base/fields'
import { TROUBLES } from '#engine/casting/trouble'
import { capitalised } from '#engine/base/words'
import { chantRounds, faceThreat, interruptLeader, nextThreatText, troubleLeader } from '#engine/play/ritual/moves'
import { isThreatDue, type RunningRitual } from '#engine/play/ritual/running'
import { useEditor } from '../../state/editor'
import { NUMBER } from '../../ui/fields/notations'
import { useScratch } from '../../ui/fields/scratch'
import TypedField from '../../ui/fields/TypedField.vue'
import { usePlay } from '../../state/play-store'

const STRIDE = 10

const props = defineProps<{ running: RunningRitual }>()
const editor = useEditor()
const play = usePlay()
const seconds = useScratch(field.whole(0, 100_000), props.running.run.rules.meleeRoundSeconds)

const threat = computed(() => nextThreatText(editor.campaign, props.running))
</script>

<template>
  <section v-if="isThreatDue(running)" class="stack" aria-label="Threat">
    <p class="warning due">{{ threat }}</p>
    <div class="columns">
      <button class="button primary big" @click="play.make(faceThreat(running))"><Dices />Roll for it</button>
      <button class="button big" @click="play.make(faceThreat(running, true))">It happens</button>
      <button class="button big" @click="play.make(faceThreat(running, false))">It passes</button>
    </div>
  </section>
  <template v-else>
    <div class="columns">
      <button class="button primary big" @click="play.make(chantRounds(running, 1))"><ChevronRight />Next round</button>
      <button class="button big" @click="play.make(chantRounds(running, STRIDE))">
        <ChevronsRight />{{ STRIDE }} rounds
      </button>
      <button class="button big" :title="threat" @click="play.make(chantRounds(running, Infinity))">
        <SkipForward />{{ running.threat ? 'To the next threat' : 'To the end' }}
      </button>
    </div>
  </template>

  <div v-if="running.leader" class="troubles" role="group" aria-label="The leader">
    <TypedField label="Seconds the leader loses" :bound="seconds" :as="NUMBER" />
    <button
      v-for="trouble in TROUBLES"
      :key="trouble"
      class="button big"
      @click="play.make(troubleLeader(running, trouble, seconds.value))"
    >
      {{ capitalised(trouble) }}
    </button>
    <button class="button big" @click="play.make(interruptLeader(running, seconds.value))">Interrupted</button>
  </div>
</template>

<style scoped>
.due {
  font-size: 15px;
  font-weight: 600;
}

.troubles {
  display: grid;
  grid-template-columns: 150px repeat(4, 1fr);
  align-items: start;
  gap: 8px;
}

.troubles .button {
  margin-top: 3px;
}

@container board (width < 560px) {
  .troubles {
    grid-template-columns: repeat(4, 1fr);
  }

  .troubles > :first-child {
    grid-column: 1 / -1;
  }
}
</style>
