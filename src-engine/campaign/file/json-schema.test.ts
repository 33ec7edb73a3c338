import { format } from 'prettier'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { RECORD_SCHEMAS } from '../campaign'
import { placeFields } from '../records/place'
import { ruleChoiceFields } from '../../rules/choices'
import { thingSchema, wardSchema } from '../records/site'
import { skyFields } from '../../rules/sky-events'
import { fileSchema } from './campaign-file'

test('the published JSON Schema is that of the file: `npx vitest run json-schema -u` writes it again', async () => {
  const parts = { rules: ruleChoiceFields, place: placeFields, sky: skyFields, thing: thingSchema, ward: wardSchema }
  const metadata = z.registry().add(fileSchema, { title: 'Leywright campaign' })
  for (const [id, schema] of Object.entries({ ...RECORD_SCHEMAS, ...parts })) metadata.add(schema, { id })

  const schema = z.toJSONSchema(fileSchema, { io: 'input', target: 'draft-7', metadata })
  const text = await format(JSON.stringify(schema), { parser: 'json', printWidth: 120 })
  await expect(text).toMatchFileSnapshot('../../../docs/leywright.schema.json')
})
