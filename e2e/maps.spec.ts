import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { imageSize } from 'image-size'
import { DUNGEON, ONE_PIXEL, VTT } from '../src-engine/testing/map-files'
import { picture } from './support/faults'
import { expect, leywright, test } from './support/fixtures'

test('leywright import makes a site of one map and a floor of another', async ({ folder }) => {
  const at = (name) => join(folder, name)
  function written(name, file, encoding) {
    writeFileSync(at(name), `\ufeff${JSON.stringify(file)}`, encoding)
    return at(name)
  }
  const [mill, cellar] = [written('mill.txt', VTT), written('cellar.json', DUNGEON, 'utf16le')]

  const { out } = await leywright('import', mill, '--square-feet', '10', '--out', at('one.leywright'))
  expect(out).toContain('Read the site Mill (mill): a picture 80 ft wide, 1 wall and 1 door.')
  const adding = ['--into', at('one.leywright'), '--site', 'mill', '--height-feet', '-15']
  const { sites } = JSON.parse(
    (await leywright('import', cellar, ...adding, '--out', at('two.leywright'), '--json')).out,
  )
  expect(sites[0].floors).toMatchObject([{ squareFeet: 10 }, { name: 'The Salt Cellar', heightFeet: -15 }])
  expect(JSON.parse(readFileSync(at('two.leywright'), 'utf8'))).toMatchObject({
    sites,
    images: { [sites[0].floors[0].image]: ONE_PIXEL },
  })

  const damaged = await leywright('import', written('torn.uvtt', { ...VTT, image: 'AAAA' }))
  expect(damaged).toMatchObject({ code: 0, out: expect.stringContaining('The picture was left out') })
  for (const [args, cause] of [
    [[mill, '--out', at('one.leywright')], 'already exists'],
    [[mill, '--site', 'mill'], '--site needs --into'],
    [[written('empty.uvtt', {})], 'empty.uvtt: not a map'],
  ]) {
    expect(await leywright('import', ...args)).toMatchObject({ code: 1, err: expect.stringContaining(cause) })
  }
})

test('leywright import scales down a picture that is past the limits', async ({ folder }) => {
  // Bytes after a PNG's end are ignored, and make it huge at no cost.
  const image = Buffer.concat([picture(64), Buffer.alloc(40_000_000)]).toString('base64')
  const [map, out] = [join(folder, 'huge.uvtt'), join(folder, 'out.leywright')]
  writeFileSync(map, JSON.stringify({ ...VTT, image }))
  expect(await leywright('import', map, '--out', out)).toMatchObject({ code: 0 })
  const [kept] = Object.values(JSON.parse(readFileSync(out, 'utf8')).images)
  expect(imageSize(Buffer.from(kept, 'base64'))).toMatchObject({ type: 'jpg', width: 64 })
})

test('leywright site says who goes down', async ({ campaignFile }) => {
  const file = campaignFile({
    effects: [{ id: 'scald', damage: '1D4' }],
    sites: [
      {
        id: 'hall',
        things: [
          { id: 'door', kind: 'place' },
          { id: 'Ann', kind: 'creature', hitPoints: 3 },
        ],
        wards: [{ id: 'w', on: 'door', phrase: 'PBI scald', level: 1 }],
        steps: [{ by: ['Ann'], touches: 'door' }],
        scripts: [{ id: 'idle' }],
      },
    ],
  })
  const json = async (...args) => JSON.parse((await leywright('site', file, 'hall', '--json', ...args)).out)
  const down = expect.closeTo(0.65 / 2)
  expect(await json()).toMatchObject({ things: { Ann: { down } }, anyDown: down, exact: true })
  expect(await json('--script', 'idle')).toMatchObject({ through: null, anyDown: 0 })
  expect((await leywright('site', file, 'hall')).out).toMatch(/Goes down\n +Ann +32\.5% +3 hit points/)
})
