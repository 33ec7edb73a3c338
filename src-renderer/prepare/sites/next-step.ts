import { trappedThings } from '#engine/site/edits/newcomers'
import { useActions } from '../../ui/actions'
import { put } from './placing'
import { useSite } from './site-store'
import { PRESETS, stockWards } from './tray/presets'
import { useWalk } from './walk/walk-store'

/** What leads from an empty site to a printed one. */
export function nextStepInSite() {
  const [setup, walk, actions] = [useSite().setup!, useWalk(), useActions()]
  const bearer = setup.things.find(({ kind }) => kind !== 'creature')
  if (setup.wards.length === 0 && !bearer) {
    const run = () => put({ kind: 'new-thing', fields: PRESETS[0]!.fields })
    return { label: 'Add a door', reason: 'A ward needs something to be drawn on.', run }
  }
  if (setup.wards.length === 0) {
    const run = () => put({ kind: 'phrase', phrase: stockWards(setup.site)[0]! }, bearer)
    return { label: `Draw a fire ward on ${bearer!.name}`, reason: 'The tray has others, under Wards.', run }
  }
  if (walk.script!.steps.length === 0 && trappedThings(setup).length > 0) {
    const isBand = setup.things.filter(({ role }) => role === 'intruder').length > 1
    const reason = `${isBand ? 'They touch' : 'He touches'} each warded thing, and you get the odds.`
    return { label: `Send ${isBand ? 'the intruders' : 'an intruder'} in`, reason, run: () => actions.run('try-wards') }
  }
  return {
    label: 'Print its sheets',
    reason: 'One for you, and a handout for the players.',
    run: () => actions.run('sheet'),
  }
}
