import { computed } from 'vue'
import { gravestFirst, type Problem } from '#engine/campaign/problem'
import { phraseProblems, problemsIn } from '#engine/site/problems/problems'
import { surveySite } from '#engine/site/survey'
import { useEditor } from '../../state/editor'
import { useWard } from './ward-store'

/** What is wrong with the ward in the composer: by itself, and among the others in its site. */
export function useWardProblems() {
  const [editor, store] = [useEditor(), useWard()]

  /** T2, T5 */
  function ofWiring(): Problem[] {
    const { site, record } = store.entry!
    if (!site) return []
    const survey = surveySite(editor.campaign, site)
    const rules = survey.faults.flatMap(({ ward, rule }) => (site.wards[ward] === record ? rule : []))
    return (rules.length > 0 ? problemsIn(survey) : []).filter(
      ({ ward, rule }) => ward === record.id && rules.includes(rule),
    )
  }

  return computed(() => {
    const { entry, setup, appraisal } = store
    if (!entry || !setup || !appraisal) return []
    return gravestFirst([...phraseProblems(entry, { setup, appraisal }), ...ofWiring()])
  })
}
