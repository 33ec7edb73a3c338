import { deleteEffect, resetEffect, setEffectField } from '#engine/ward/effect-edits'
import type { Effect } from '#engine/campaign/records/effect'
import { listedInBrief } from '#engine/base/words'
import { STARTER_EFFECTS } from '#engine/ward/effects'
import { usesOf } from '#engine/ward/uses'
import { useEditor } from '../state/editor'
import { bind } from '../ui/fields/binding'

export const bindEffect = (effect: Effect) =>
  bind(effect, ([key], value, gesture) =>
    useEditor().perform(setEffectField(effect, key as keyof Effect, value), gesture),
  )

/** A starter effect goes back to how it came; one of the GM's own goes altogether. */
export function discardEffect(effect: Effect): void {
  const { campaign, performAndOfferUndo } = useEditor()
  if (STARTER_EFFECTS.has(effect.id)) return performAndOfferUndo(resetEffect(campaign, effect), `Reset ${effect.name}.`)

  const uses = usesOf(campaign, effect.id).map(({ inscription, place }) => `${inscription.name} in ${place}`)

  const outcome = `${uses.length === 1 ? 'does' : 'do'} nothing until given another effect`
  const where = uses.length > 0 ? ` It was used by ${listedInBrief(uses)}, which ${outcome}.` : ''
  performAndOfferUndo(deleteEffect(campaign, effect), `Deleted ${effect.name}.${where}`)
}
