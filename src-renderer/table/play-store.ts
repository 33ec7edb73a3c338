import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { seeded } from '#engine/dice/random'
import { editFor, type Move } from '#engine/play/move'
import { rollerOf, RollWanted, typedRoller } from '#engine/play/roller'
import { useOpenCampaign } from '../campaign/open-campaign'
import { useScreen } from '../shell/screen'
import { remembered } from '../ui/remembered'

interface Pause {
  wanted: RollWanted
  /** The lines that the move has come to so far. */
  said: string[]
  resume(result: number, rollsTheRest?: boolean): void
}

/** Makes the moves of play, with the app's dice or the GM's. A move changes nothing until its last die is in. */
export const usePlay = defineStore('play', () => {
  const bench = useOpenCampaign()
  const screen = useScreen()
  const roller = remembered('roller', ['app', 'hand'])
  const random = seeded(crypto.getRandomValues(new Int32Array(1))[0]!)
  const roll = rollerOf(random)
  const pause = shallowRef<Pause>()
  /** What the last move said, until anything else is done. */
  const said = shallowRef<string[]>([])

  function forget() {
    pause.value = undefined
    said.value = []
  }
  watch([() => bench.campaign, () => screen.name], forget, { flush: 'sync' })

  function attempt(move: Move, results: number[], rollsTheRest: boolean, done?: () => void) {
    const heard: string[] = []
    const dice = { roll: typedRoller(results, rollsTheRest ? roll : undefined), random }
    try {
      bench.perform(editFor(move, dice, (line) => heard.push(line)))
      said.value = heard
      done?.()
    } catch (thrown) {
      forget()
      if (!(thrown instanceof RollWanted)) throw thrown
      const resume: Pause['resume'] = (result, rest = false) => attempt(move, [...results, result], rest, done)
      pause.value = { wanted: thrown, said: heard, resume }
    }
  }

  function rollForMe(andTheRest: boolean) {
    const { wanted, resume } = pause.value!
    resume(roll(wanted.what, wanted.handful), andTheRest)
  }

  return {
    roller,
    pause,
    said,
    forget,
    rollForMe,
    /** `done` is called once the move has been made, which may be several rolls later. */
    make: (move: Move, done?: () => void) => attempt(move, [], roller.value === 'app', done),
  }
})
