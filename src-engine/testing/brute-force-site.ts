// T1-T6 and T9 again, straight from their wording and with no code of the engine's: every save and die is a fork.
const CREATURES = ['mule', 'maker', 'ann', 'bo']
const FACES = { '1D4': [1, 2, 3, 4], '1D2x3': [3, 6], '1D2': [1, 2] }

const feels = (id, who) => who === 'anything' || (CREATURES.includes(id) && (who === 'creature' || id !== 'mule'))

/** Plays the script once. `choose` picks among outcomes, each given as [value, chance]. */
function walk({ facts, site }, choose) {
  const places = Object.fromEntries(site.things.map(({ id, at, floor }) => [id, [...at, floor === 'cellar' ? -24 : 0]]))
  const firings = facts.map(() => 0)
  const damage = {}
  const isAttached = (i) => facts.some(({ fires }) => fires === i)
  const reusesNumber = (i) =>
    facts[i].number &&
    !isAttached(i) &&
    facts.some((other, j) => j < i && !isAttached(j) && other.on === facts[i].on && other.number === facts[i].number)
  const isUsedUp = (i) => firings[i] > 0 && (!facts[i].isPermanent || facts[i].action === 'inflict')

  const isWithin = (ward, id) => ward.hasArea && Math.hypot(...places[id].map((n, i) => n - places[ward.on][i])) <= 30
  const isExempt = (ward, id) => ward.exemptsMule && id === 'mule'
  const isSafe = (ward, id) => id === 'maker' || (ward.exceptAnn && id === 'ann')
  const canFeel = (ward, id) => feels(id, ward.effect?.feels ?? (ward.action === 'magic-alarm' ? 'mystic' : 'anything'))
  const ignores = (ward, id) => isSafe(ward, id) || (ward.onlyBo && id !== 'bo') || !canFeel(ward, id)

  function fails(ward, id) {
    const chance = ((ward.isAlarm ? 17 : 14) - 1 - (id === 'bo' ? 3 : 0)) / 20
    return choose([
      [true, chance],
      [false, 1 - chance],
    ])
  }

  let roll
  function hit(ward, id) {
    const faces = FACES[ward.effect.damage] ?? [0]
    roll ??= choose(faces.map((face) => [face, 1 / faces.length]))
    const isMdc = site.things.find((thing) => thing.id === id).mega
    const points = ward.effect.mega ? (isMdc ? roll : 100 * roll) : isMdc ? 0 : roll
    damage[id] = (damage[id] ?? 0) + points
  }

  function fire(i, toucher, hasFailed) {
    const ward = facts[i]
    firings[i]++
    roll = undefined
    if (ward.isAlarm) return ward.fires !== undefined && !isUsedUp(ward.fires) && fire(ward.fires, toucher, false)
    const target = ward.action === 'inflict' ? ward.on : ignores(ward, toucher) ? undefined : toucher
    if (target && canFeel(ward, target) && (hasFailed || fails(ward, target))) hit(ward, target)
    for (const id of Object.keys(places)) {
      if (id === target || id === ward.on || isSafe(ward, id) || isExempt(ward, id)) continue
      if (isWithin(ward, id) && canFeel(ward, id) && fails(ward, id)) hit(ward, id)
    }
  }

  const working = facts.map((_, i) => i).filter((i) => !isAttached(i) && !reusesNumber(i))
  for (const i of working) if (facts[i].action === 'inflict') fire(i)
  const waiting = working.filter((i) => facts[i].action !== 'inflict')

  for (const { by, touches, times, stopIfHit } of site.steps) {
    for (let round = 0; round < times; round++) {
      const touchers = by.filter((id) => !(stopIfHit && id in damage))
      for (const id of touchers) places[id] = places[touches]
      const armed = waiting.filter((i) => {
        if (firings[i] > 0) return facts[i].isPermanent
        return !waiting.some((j) => facts[j].on === facts[i].on && facts[j].number < facts[i].number && !firings[j])
      })
      for (const i of armed) {
        const ward = facts[i]
        const isAfar = ward.on !== touches
        if (isAfar && !(ward.isAlarm && isWithin(ward, touches))) continue
        const failed = touchers.find((id) => !ignores(ward, id) && !(isAfar && isExempt(ward, id)) && fails(ward, id))
        if (failed) fire(i, failed, true)
      }
    }
  }
  const down = site.things.filter(({ id, hitPoints }) => damage[id] >= hitPoints).map(({ id }) => id)
  return { firings, damage, down }
}

/** Each way that the script can go, with its chance. Undefined if there are more than `most`. */
export function everyWalk(scene, most) {
  const walks = []
  const pending = [[]]
  while (pending.length > 0) {
    if (walks.length === most) return undefined
    const choices = pending.pop()
    let [asked, chance] = [0, 1]
    const end = walk(scene, (outcomes) => {
      if (asked === choices.length) {
        for (let other = 1; other < outcomes.length; other++) pending.push([...choices, other])
        choices.push(0)
      }
      const [value, itsChance] = outcomes[choices[asked++]]
      chance *= itsChance
      return value
    })
    walks.push({ ...end, chance })
  }
  return walks
}
