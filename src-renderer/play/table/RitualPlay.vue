<script setup lang="ts">
import { RotateCcw } from '@lucide/vue'
import { computed } from 'vue'
import { counted, figure, timeSpan } from '#engine/base/words'
import { restartRitual } from '#engine/play/ritual/begin'
import { abandon } from '#engine/play/ritual/moves'
import { carriedOver, leyEnergyOf, outlookOf, type RunningRitual } from '#engine/play/ritual/running'
import { clearScene } from '#engine/play/scenes'
import { useEditor } from '../../state/editor'
import CircleList from './CircleList.vue'
import { usePlay } from '../../state/play-store'
import PlayFeed from '../../forms/PlayFeed.vue'
import RitualControls from './RitualControls.vue'

const OUTCOMES = { cast: 'The spell is cast', short: 'It fell short', ruined: 'Ruined', abandoned: 'Abandoned' }

const props = defineProps<{ running: RunningRitual }>()
const editor = useEditor()
const play = usePlay()

const scene = computed(() => props.running.scene)
const cost = computed(() => props.running.plan.cost.value)
const ley = computed(() => leyEnergyOf(props.running))

const outlook = computed(() => {
  const { outcome, round, rounds } = scene.value
  const carried = carriedOver(editor.campaign, props.running)
  if (carried > 0) return `${figure(carried)} P.P.E. carries into an immediate restart.`
  if (outcome) return ''
  const spare = outlookOf(props.running).value - cost.value
  const left = timeSpan((rounds - round) * props.running.run.rules.meleeRoundSeconds)
  return `${left} to go. It is heading for ${spare < 0 ? `failure, ${figure(-spare)} short` : `success, with ${figure(spare)} to spare`}.`
})
</script>

<template>
  <div class="cluster">
    <h2 class="title grow clipped">{{ scene.name }}</h2>
    <button v-if="!scene.outcome" class="button" @click="play.make(abandon(running))">Abandon it</button>
  </div>

  <section class="card padded stack standing" aria-label="Standing">
    <div class="columns">
      <div>
        <p class="count figure">
          Round {{ scene.round }} <span class="note">of {{ scene.rounds }}</span>
        </p>
        <progress :value="scene.round" :max="scene.rounds" :aria-label="counted(scene.round, 'round')" />
      </div>
      <div>
        <p class="count figure">
          {{ figure(scene.gathered) }}
          <span class="note"
            >of {{ figure(cost) }}<template v-if="ley > 0">, and {{ figure(ley) }} from the ley</template></span
          >
        </p>
        <progress class="energy" :value="scene.gathered" :max="cost || 1" aria-label="P.P.E. gathered" />
      </div>
    </div>
    <p>
      <strong v-if="scene.outcome" :class="scene.outcome === 'cast' ? 'good' : 'warning'"
        >{{ OUTCOMES[scene.outcome] }}.</strong
      >
      {{ outlook }}
    </p>
  </section>

  <div v-if="scene.outcome" class="cluster">
    <button v-if="scene.outcome === 'ruined'" class="button primary big" @click="play.make(restartRitual(running))">
      <RotateCcw />Restart
    </button>
    <button class="button big" data-removes @click="play.make(clearScene(scene))">Clear the scene</button>
  </div>
  <RitualControls v-else :running />
  <CircleList v-if="!scene.outcome" :running />
  <PlayFeed :class="{ ending: scene.outcome }" />
</template>

<style scoped>
.standing {
  flex: none;
  gap: 4px;
}

/* The circle has gone, which leaves room for all that the ending brings. */
.feed.ending {
  max-height: none;
}

.columns {
  align-items: end;
  gap: 20px;
}

.count {
  font-size: 24px;
  font-weight: 600;
  white-space: normal;
}

.count .note {
  font-size: 13px;
  font-weight: 400;
}

progress {
  display: block;
  width: 100%;
  height: 8px;
  margin-block: 2px 4px;
  overflow: hidden;
  border-radius: 4px;
  appearance: none;
}

progress::-webkit-progress-bar {
  background: var(--edge);
}

progress::-webkit-progress-value {
  background: var(--muted);
}

.energy::-webkit-progress-value {
  background: var(--energy);
}
</style>
