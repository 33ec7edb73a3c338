// Small maps of our own, in the forms that other tools write.
export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }))

export const ONE_PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

/** A cropped export of one room, with a door in its east wall. */
export const VTT = {
  format: 0.3,
  resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 8, y: 6 }, pixels_per_grid: 256 },
  line_of_sight: [points([17, 22], [17, 21], [11, 21], [11, 25], [17, 25], [17, 23])],
  portals: [{ position: { x: 17, y: 22.5 }, bounds: points([17, 22], [17, 23]), closed: true }],
  lights: [],
  image: ONE_PIXEL,
}

const rect = (x, y, w = 1, h = 1) => ({ x, y, w, h })
const door = (x, y, [across, down], type) => ({ x, y, dir: { x: across, y: down }, type })

/** Stairs come down into a hall. A passage leads east to a round room, and a secret door west to a closet. */
export const DUNGEON = {
  title: 'The Salt Cellar',
  story: 'Nobody has been paid.',
  rects: [
    ...[rect(-1, 1, 3, 3), { ...rect(6, 1, 3, 3), rotunda: true }, rect(-4, 1, 2, 3)],
    ...[rect(3, 2, 2, 1), rect(0, 0), rect(2, 2), rect(5, 2), rect(-2, 2)],
  ],
  doors: [door(0, 0, [0, 1], 3), door(2, 2, [1, 0], 1), door(5, 2, [1, 0], 0), door(-2, 2, [-1, 0], 6)],
  notes: [
    { text: 'The wages, in a crock.', ref: '1', pos: { x: -3, y: 2.5 } },
    { text: 'A draught.', ref: '2', pos: { x: 4, y: 2.5 } },
  ],
  columns: [],
  water: [],
}
