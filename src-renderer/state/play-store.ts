import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { seeded } from '#engine/dice/random'
import { editFor, type Move } from '#engine/play/move'
import { rollerOf, RollWanted, typedRoller } from '#engine/dice/roller'
import { useEditor } from './editor'
import { useScreen } from './screen'
import { remembered } from '../ui/remembered'
import type { Id } from '#engine/base/fields'
import type { Scene } from '#engine/campaign/records/scene'
import { rowsOf } from '#engine/campaign/table'
import { beginRitual } from '#engine/play/ritual/begin'
import { beginSite } from '#engine/play/site'
import { reveal } from './reveal'

interface Pause {
  wanted: RollWanted
  /** The lines that the move has come to so far. */
  said: string[]
  resume(result: number, rollsTheRest?: boolean): void
}

/** Makes the moves of play, with the app's dice or the GM's. A move changes nothing until its last die is in. */
export const usePlay = defineStore('play', () => {
  const editor = useEditor()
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
  watch([() => editor.campaign, () => screen.name], forget, { flush: 'sync' })

  function attempt(move: Move, results: number[], rollsTheRest: boolean, done?: () => void) {
    const heard: string[] = []
    const dice = { roll: typedRoller(results, rollsTheRest ? roll : undefined), random }
    try {
      editor.perform(editFor(move, dice, (line) => heard.push(line)))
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

  /** `done` is called once the move has been made, which may be several rolls later. */
  const make = (move: Move, done?: () => void) => attempt(move, [], roller.value === 'app', done)

  /** Brings a ritual or a site to the table, or shows it if it is already there. */
  function run(kind: Scene['kind'], id: Id) {
    const { scenes, rituals, sites } = editor.campaign
    const isUnderWay = (each: Scene) =>
      each.kind === kind && (each.kind === 'site' ? each.site === id : each.ritual === id && !each.outcome)
    const running = rowsOf(scenes).find(isUnderWay)
    forget()
    reveal({ list: 'scenes', id: running?.id })
    if (!running) make(kind === 'ritual' ? beginRitual(rituals.byId.get(id)!) : beginSite(sites.byId.get(id)!))
  }

  return {
    roller,
    pause,
    said,
    forget,
    rollForMe,
    make,
    run,
  }
})
