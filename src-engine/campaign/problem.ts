import type { Id } from '../base/fields'
import type { Path } from '../base/paths'
import { uncapitalised } from '../base/words'
import type { RuleId } from '../rules/catalog'
import type { Edit } from './edits/edit'
import { setField, type Owner } from './edits/records'

export type Severity = 'error' | 'warning' | 'note'

/** Something in a plan that the game's rules forbid, or that the GM should know. It never stops a save. */
export interface Problem {
  rule: RuleId
  severity: Severity
  message: string
  /** The message in few enough words to stand on a picture. */
  brief?: string
  /** What it is about, if it is about one part: a ritual's link by its index, or a site's ward. */
  link?: number
  ward?: Id
  fix?: Fix
}

export interface Fix {
  label: string
  /** Made only when it is wanted, since a large plan has thousands. */
  edit(): Edit
}

const withSeverity =
  (severity: Severity) =>
  (rule: RuleId, message: string): Problem => ({ rule, severity, message })

export const error = withSeverity('error')
export const warning = withSeverity('warning')
export const note = withSeverity('note')

/** `editFor` is given the label as Undo shows it. */
export const withFix = (problem: Problem, label: string, editFor: (label: string) => Edit): Problem => ({
  ...problem,
  fix: { label, edit: () => editFor(uncapitalised(label)) },
})

/** With a fix that sets one field. */
export const withSetting = (problem: Problem, label: string, owner: Owner, path: Path, value: unknown): Problem =>
  withFix(problem, label, (undoLabel) => setField(owner, path, value, undoLabel))

export const hasError = (problems: readonly Pick<Problem, 'severity'>[]): boolean =>
  problems.some(({ severity }) => severity === 'error')

const RANK: Record<Severity, number> = { error: 0, warning: 1, note: 2 }

export const gravestFirst = <P extends Problem>(problems: readonly P[]): P[] =>
  problems.toSorted((a, b) => RANK[a.severity] - RANK[b.severity])
