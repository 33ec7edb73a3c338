import { figure } from './words'

/** "1 time in 400" is easy to picture, but "399 times in 400" is not. */
const [LEAST, MOST] = [0.001, 0.99]

/** A chance as a GM would say it: "about 1 time in 5", "about 19 times in 20". It is neither 0 nor 1. */
export function timesIn(chance: number): string {
  const rarer = Math.min(chance, 1 - chance)
  if (chance < LEAST) return 'almost never'
  if (chance > MOST) return 'almost always'
  const oneIn = Number(Math.round(1 / rarer).toPrecision(rarer < 1 / 20 ? 1 : 2))
  const [few, all] = SHARES.reduce(
    (best, each) => (Math.abs(each[0] / each[1] - rarer) < Math.abs(best[0] / best[1] - rarer) ? each : best),
    [1, oneIn],
  )
  const times = chance < 0.5 ? few : all - few
  return `about ${figure(times)} ${times === 1 ? 'time' : 'times'} in ${figure(all)}`
}

/** Those under a half that are as easy to picture as one in so many. */
const SHARES: [number, number][] = [
  [2, 5],
  [3, 10],
]
