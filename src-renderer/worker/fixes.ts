// A fix's edit is a function, which cannot leave a worker. Only its label does, and the page makes the one that is clicked.
import type { Problem } from '#engine/campaign/problem'

type SentProblem = Omit<Problem, 'fix'> & { fixLabel?: string }

export const withoutEdits = (problems: Problem[]): SentProblem[] =>
  problems.map(({ fix, ...problem }) => ({ ...problem, fixLabel: fix?.label }))

/** `findAgain` must give the problems that the worker found, in the same order. */
export const withEdits = (sent: SentProblem[], findAgain: () => Problem[]): Problem[] =>
  sent.map(({ fixLabel: label, ...problem }, i) =>
    label === undefined ? problem : { ...problem, fix: { label, edit: () => findAgain()[i]!.fix!.edit() } },
  )
