import { readMap } from '../import/maps/read-map'
import { DUNGEON, VTT } from './map-files'

export const vttMap = (fields, squareFeet) =>
  readMap(JSON.stringify({ ...VTT, ...fields }), 'old_mill.dd2vtt', squareFeet)
export const dungeonMap = (fields) => readMap(JSON.stringify({ ...DUNGEON, ...fields }), 'dungeon.json')
