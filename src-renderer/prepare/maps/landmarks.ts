import { capitalised } from '#engine/base/words'
import type { LeyLine, LeyMap } from '#engine/campaign/records/ley-map'
import type { Nexus } from '#engine/ley/map'
import { crossingText, kindOfNexus, nameOfLine } from '#engine/ley/map-names'
import { between } from '../../canvas/geometry'
import { pointOf, spotOf } from '../../pictures/map/picture'
import { reveal } from '../../state/reveal'
import { useLeyMap, type Selection } from './map-store'

/** A line or a nexus as a list or the palette offers it. */
export interface Landmark {
  label: string
  detail: string
  run(): void
}

const goingTo = (map: LeyMap, selection: Selection) => () => {
  reveal({ list: 'maps', id: map.id })
  useLeyMap().goTo(selection)
}

export const lineLandmark = (map: LeyMap, { id, from, to }: LeyLine): Landmark => ({
  label: nameOfLine(map, id),
  detail: 'ley line',
  run: goingTo(map, { line: id, at: pointOf(between(spotOf(from), spotOf(to), 0.5)) }),
})

export const nexusLandmark = (map: LeyMap, nexus: Nexus): Landmark => ({
  label: nexus.name ?? capitalised(kindOfNexus(nexus)),
  detail: `${nexus.name ? `${kindOfNexus(nexus)} ` : ''}of ${crossingText(map, nexus)}`,
  run: goingTo(map, { nexus: nexus.lines }),
})
