import { setKnown } from '../../ward/effect-edits'
import { changeWard, empowerWards } from '../edits/wards'
import { gravestFirst, note, warning, type Fix, type Problem } from '../../campaign/problem'
import { addsName, composed, placed } from '../../ward/phrase/compose'
import { HIGHEST_NUMBER } from '../../rules/ward-symbols'
import type { WardEntry } from '../../ward/setup'
import { isInRoom } from '../area'
import { blundersIn } from './blunders'
import { withRedrawing } from './problem'
import { rewrite, setPhrase } from '../edits/rewriting'
import type { Reading, Survey } from '../survey'
import type { SiteWard } from '../wards'
import type { WiringFault } from '../wiring'

/** All that is wrong in a site, the gravest first. */
export function problemsIn(survey: Survey): Problem[] {
  const { site, wards, readings, faults } = survey
  const ofPhrase = ({ record, index }: SiteWard) => phraseProblems({ site, record }, readings[index]!)
  return gravestFirst([
    ...wards.flatMap((ward) => ofPhrase(ward).map((problem) => about(ward, problem))),
    ...faults.map((fault) => about(wards[fault.ward]!, ofWiring(fault, survey))),
    ...wards.flatMap((ward) => ofPlacing(ward, survey).map((problem) => about(ward, problem))),
    ...blundersIn(survey),
    ...stillDrawn(survey),
  ])
}

const about = ({ id, name }: SiteWard, problem: Problem): Problem => ({
  ...problem,
  ward: id,
  message: `${name}: ${problem.message}`,
})

/** What is wrong with one ward by itself, with the same fixes in the composer as on the plan. */
export function phraseProblems(entry: WardEntry, { setup, appraisal }: Reading): Problem[] {
  const { phrase, problems } = appraisal
  return problems.map(({ correction, ...problem }) => {
    if (problem.rule === 'W3' && !correction)
      return { ...problem, fix: { label: 'Teach it', edit: () => setKnown(setup.maker!.id, phrase.effect!, true) } }
    if (!correction) return problem
    const isNaming = addsName(phrase, { ...phrase, symbols: correction.symbols })
    const label = isNaming ? withRedrawing(correction.label, setup.state) : correction.label
    return { ...problem, fix: { label, edit: () => setPhrase(entry, composed(correction.symbols, setup)) } }
  })
}

const clearing = (label: string, key: 'fires' | 'room', ward: SiteWard, { site }: Survey): Fix => ({
  label,
  edit: () => changeWard(site.id, ward.id, `change ${ward.name}`, (draft) => Reflect.deleteProperty(draft, key)),
})

function ofWiring({ ward: index, kind, ...problem }: WiringFault, survey: Survey): Problem {
  const ward = survey.wards[index]!
  if (kind === 'bad-attachment') return { ...problem, fix: clearing('Detach it', 'fires', ward, survey) }

  const taken = new Set(survey.wards.filter(({ bearer }) => bearer === ward.bearer).map(({ number }) => number))
  let free = ward.number!
  while (taken.has(free)) free++
  if (free > HIGHEST_NUMBER) return problem
  const symbols = placed({ part: 'number', word: String(free) }, survey.readings[index]!.appraisal.phrase.symbols)
  return { ...problem, fix: { label: `Make it number ${free}`, edit: () => rewrite(survey, ward, symbols) } }
}

function ofPlacing(ward: SiteWard, survey: Survey): Problem[] {
  const problems: Problem[] = []
  const { area, fires, duty } = ward
  if (area?.room && !isInRoom(area.room, area.centre)) {
    const message = `It is confined to ${area.room.name}, but its bearer is outside that room.`
    problems.push({ ...note('W7', message), fix: clearing('Set its area free', 'room', ward, survey) })
  }
  const payload = survey.wards[fires ?? -1]
  if (duty !== 'faulty' && payload?.action === 'protection-from') {
    const message = `${payload.name} is a protection, which starts as it is empowered, so attaching it does nothing.`
    problems.push({ ...warning('T5', message), fix: clearing('Detach it', 'fires', ward, survey) })
  }
  return problems
}

/** W12 */
function stillDrawn({ site, wards }: Survey): Problem[] {
  const drawn = wards.filter(({ duty }) => duty === 'drawn')
  if (drawn.length === 0) return []
  const isOne = drawn.length === 1
  const idle = isOne ? `${drawn[0]!.name} is only drawn, so does` : `${drawn.length} wards are only drawn, so do`
  const smudges = drawn.some(({ record }) => !record.carved) ? ', and may smudge' : ''
  const edit = () =>
    empowerWards(
      site.id,
      drawn.map(({ id }) => id),
    )
  return [
    { ...note('W12', `${idle} nothing yet${smudges}.`), fix: { label: isOne ? 'Empower it' : 'Empower them', edit } },
  ]
}
