// A stroked path for each sort of thing, on a 24-unit grid. The plan and the lists draw the same path.
import type { Role } from '#engine/campaign/records/site'
import type { SiteThing } from '#engine/site/things'

export const ICON_GRID = 24

export type Sort = Role | 'animal' | 'goods'

export const ICONS: Record<Sort, string> = {
  door: 'M6 20V10a6 6 0 0 1 12 0v10M4 20h16M14.5 13.5v.5',
  stairs: 'M4 19h4v-4h4v-4h4V7h4',
  spot: 'M12 4v4M12 16v4M4 12h4M16 12h4M12 12v.1',
  chest: 'M4 19v-9q0-4 4-4h8q4 0 4 4v9zM4 12h16M12 11v4',
  weapon: 'M20 4v4L10 17l-3-3 9-10zM5 12l7 7M8.5 15.5L4 20',
  armor: 'M9 4q3 3 6 0l5 3-2 4h-1v7q-5 4-10 0v-7H6L4 7zM12 10v7',
  gear: 'M5 20L16 9M16 9a2.6 2.6 0 1 1 .1 0',
  goods: 'M9 4h6l-1.5 4Q19 11 19 16q0 4-7 4t-7-4q0-5 5.5-8zM10.5 8h3',
  guard: 'M12 4l7 2.5V12q0 5.5-7 8.5Q5 17.5 5 12V6.5z',
  sleeper: 'M11 4.5a7.7 7.7 0 1 0 8.5 9Q10 14 11 4.5zM16 5h3l-3 3.5h3',
  intruder: 'M12 3.5Q5 8 5 15l7 5.5 7-5.5q0-7-7-11.5zM8.7 13l1.5.6M15.3 13l-1.5.6',
  animal: 'M12 12q-2 0-4.5 4.5Q7 19.5 12 18.5q5 1 4.5-2Q14 12 12 12zM5.5 10.5v1.5M9.5 6v2M14.5 6v2M18.5 10.5v1.5',
}

export function sortOf({ kind, role, intelligent, carrier }: SiteThing): Sort {
  if (kind === 'creature' && intelligent === false) return 'animal'
  return role === 'gear' && carrier === undefined ? 'goods' : role
}
