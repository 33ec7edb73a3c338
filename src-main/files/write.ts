import { writeFile } from 'atomically'
import { withFile } from './system-errors'

/** The file is either whole or as it was. Missing folders are made. */
export const writeWhole = (path: string, data: string | Uint8Array): Promise<void> =>
  withFile('write', path, () => writeFile(path, data, { timeout: 1000 }))
