import { closest } from 'fastest-levenshtein'

/** The candidate that a mistyped word is most like, if there is any candidate. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const folded = candidates.map((candidate) => candidate.toLowerCase())
  return candidates[folded.indexOf(closest(word.toLowerCase(), folded))]
}

/** A sentence to append to a message, with its leading space; empty if there is nothing to suggest. */
export function didYouMean(word: string, candidates: readonly string[]): string {
  const suggestion = nearest(word, candidates)
  return suggestion === undefined ? '' : ` Did you mean "${suggestion}"?`
}
