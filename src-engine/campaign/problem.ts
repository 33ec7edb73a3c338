import type { RuleId } from '../rules/catalog'

export type Severity = 'error' | 'warning' | 'note'

/** Something in a plan that the game's rules forbid, or that the GM should know. It never stops a save. */
export interface Problem {
  rule: RuleId
  severity: Severity
  message: string
}

const withSeverity =
  (severity: Severity) =>
  (rule: RuleId, message: string): Problem => ({ rule, severity, message })

export const error = withSeverity('error')
export const warning = withSeverity('warning')
export const note = withSeverity('note')

export const hasError = (problems: readonly Pick<Problem, 'severity'>[]): boolean =>
  problems.some(({ severity }) => severity === 'error')

const RANK: Record<Severity, number> = { error: 0, warning: 1, note: 2 }

export const gravestFirst = <P extends Problem>(problems: readonly P[]): P[] =>
  problems.toSorted((a, b) => RANK[a.severity] - RANK[b.severity])
