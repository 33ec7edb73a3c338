import type { Character } from '../campaign/records/character'
import type { Id } from '../base/fields'
import type { RuleChoices } from '../rules/choices'
import type { Spell } from '../campaign/records/spell'
import { error, type Problem } from '../campaign/problem'
import type { RuleId } from '../rules/catalog'
import type { Revision } from './revision'

/** An edit that the engine proposes, as plain data so that it can leave a worker. Links are named by their index. */
export type Change =
  /** Keeps `keep` heads on the link. The rest go to another receiver or, without one, stand aside. */
  | { kind: 'move-heads'; link: number; keep: number; to?: Id }
  | { kind: 'link'; source: Id; to: Id }
  | { kind: 'set-rules'; rules: RuleChoices }
  | { kind: 'set-person'; id: Id; fields: Partial<Character> }
  | { kind: 'set-spell'; id: Id; fields: Partial<Spell> }
  | { kind: 'revise'; revision: Revision }

export interface Fix {
  label: string
  change: Change
}

export interface RitualProblem extends Problem {
  /** The index of the link at fault. */
  link?: number
  /** What is wrong with that link, in few enough words to stand on it. */
  brief?: string
  fix?: Fix
}

export const linkFault = (rule: RuleId, brief: string, message: string): RitualProblem => ({
  ...error(rule, message),
  brief,
})

export const fixedBy = (problem: Problem, label: string, change: Change): RitualProblem => ({
  ...problem,
  fix: { label, change },
})
