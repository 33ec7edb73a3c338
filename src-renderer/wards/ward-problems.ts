import { computed } from 'vue'
import { setKnown } from '#engine/campaign/edits/effects'
import { gravestFirst, type Problem } from '#engine/explain/problem'
import { problemsIn } from '#engine/site/problems/problems'
import { surveySite } from '#engine/site/survey'
import type { PhraseProblem } from '#engine/ward/phrase/read'
import { useOpenCampaign } from '../campaign/open-campaign'
import type { Offer } from '../ui/search'
import { useWard } from './ward-store'

type Fixable = Problem & { fix?: Offer }

/** What is wrong with the ward in the composer: by itself, and among the others in its site. */
export function useWardProblems() {
  const [bench, store] = [useOpenCampaign(), useWard()]

  function ofPhrase({ fix, ...problem }: PhraseProblem): Fixable {
    if (fix) return { ...problem, fix: { label: fix.label, run: () => store.arrange(fix.symbols) } }
    if (problem.rule !== 'W3') return problem
    const teach = () => bench.perform(setKnown(store.setup!.maker!.id, store.appraisal!.phrase.effect!, true))
    return { ...problem, fix: { label: 'Teach it', run: teach } }
  }

  /** T2, T5 */
  function ofWiring(): Fixable[] {
    const { entry } = store
    if (!entry?.site) return []
    const survey = surveySite(bench.campaign, entry.site)
    const rules = survey.faults.flatMap(({ ward, rule }) => (ward === entry.index ? rule : []))
    return (rules.length > 0 ? problemsIn(survey) : [])
      .filter(({ ward, rule }) => ward === entry.record.id && rules.includes(rule))
      .map(({ fix, ...problem }) => ({
        ...problem,
        fix: fix && { label: fix.label, run: () => bench.perform(fix.edit()) },
      }))
  }

  return computed(() => gravestFirst([...(store.appraisal?.problems.map(ofPhrase) ?? []), ...ofWiring()]))
}
