import { listed } from '../explain/words'
import type { Boost } from '../ley/boost'
import { linger } from '../play/lingering'
import type { Play } from '../play/move'
import { rollArmorTable } from './armor-table'
import { isInsulated } from './cost'
import { ASPECTS, figureOf, type Working } from './figures'

/** Once a spell is paid for: the armor table (C4), its figures for the log, and its place among what lingers (C3). */
export function takeEffect({ draft, roll, say }: Play, working: Working, boost: Boost, saveTarget: number): void {
  const { spell } = working
  const caster = working.caster!
  const armor = isInsulated(caster) ? rollArmorTable(roll) : undefined
  if (armor) say(armor.text)
  if (!spell) return

  const figures = ASPECTS.map((aspect) => ({ aspect, ...figureOf(aspect, working, boost, armor?.factors) }))
  const facts = [
    ...(spell.defense === 'resisted' ? [`save ${saveTarget}`] : []),
    ...figures.filter(({ total, factor }) => total ?? factor !== 1).map(({ aspect, text }) => `${aspect} ${text}`),
  ]
  if (facts.length > 0) say(`${spell.name}: ${listed(facts)}.`)

  const seconds = figures.find(({ aspect }) => aspect === 'duration')!.total?.value
  const needs = spell.needs.concentration ? 'concentration' : spell.endsWithCaster ? 'life' : undefined
  if (seconds ?? needs) linger(draft, `${caster.name}'s ${spell.name}`, seconds, { caster: caster.id, needs })
}
