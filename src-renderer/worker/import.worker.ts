import { expose } from 'comlink'
import { gridsIn } from '#engine/import/grids'
import { planImport } from '#engine/import/plan'

const importer = { gridsIn, planImport }

export type Importer = typeof importer

expose(importer)
