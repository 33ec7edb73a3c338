// A crowded site: three storeys, ten rooms, fifteen wards of every kind, and a party of four that walks through it.
import { campaignWith } from './campaigns'

const GARRISON = { group: 'Gallowmere garrison' }
const PARTY = { group: 'Party' }
const PEOPLE = [
  { id: 'maker', name: 'Odalys Crane', trueName: 'Odalys Verrin', class: 'Diabolist', level: 3, pe: 14, ...GARRISON },
  { id: 'master', name: 'Old Marrow', trueName: 'Edric Marrow', class: 'Diabolist', level: 6, ppe: 90, ...GARRISON },
  { id: 'captain', name: 'Captain Hale', trueName: 'Josren Hale', level: 5, hitPoints: 62, ...GARRISON },
  { id: 'brannoch', name: 'Sir Brannoch', class: 'Knight', level: 5, saveBonus: 2, hitPoints: 68, ...PARTY },
  { id: 'wren', name: 'Wren', trueName: 'Wren Ashby', class: 'Thief', level: 4, saveBonus: 4, hitPoints: 31, ...PARTY },
  { id: 'ilse', name: 'Ilse of the Nine Fens', mage: true, level: 4, ppe: 85, saveBonus: 3, hitPoints: 24, ...PARTY },
  { id: 'tobb', name: 'Brother Tobb', class: 'Priest', level: 3, saveBonus: 1, hitPoints: 40, ...PARTY },
]

const FLOORS = [
  { id: 'ground', name: 'Ground floor', playerName: 'Ground floor' },
  { id: 'upper', name: 'Upper floor', heightFeet: 15 },
  { id: 'crypt', name: 'Crypt', heightFeet: -20 },
]

const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
]
const room = (floor, id, name, outline, more = {}) => ({ id, name, floor, outline, ...more })
const OCTAGON = [
  [70, 10],
  [90, 10],
  [100, 20],
  [100, 40],
  [90, 50],
  [70, 50],
  [60, 40],
  [60, 20],
]

const ROOMS = [
  room('ground', 'gatehouse', 'Gatehouse', box(0, 15, 25, 45), {
    playerName: 'Gatehouse',
    notes: 'Murder holes above.',
  }),
  room('ground', 'hall', 'Great Hall of the Drowned Kings', box(25, 0, 80, 60), {
    playerName: 'A great hall',
    notes: 'Seven thrones, each with a tide mark. Anyone who sits hears the sea.',
  }),
  room('ground', 'armory', 'Armory', box(80, 0, 105, 30)),
  room('ground', 'pantry', 'Buttery and servants’ pantry', box(80, 30, 105, 60)),
  room('upper', 'gallery', 'Minstrels’ gallery', box(25, 0, 80, 20)),
  room('upper', 'study', 'Old Marrow’s study and scriptorium', box(25, 20, 65, 60), {
    notes: 'Smells of silver dust.',
  }),
  room('upper', 'cell', 'Cell', box(65, 20, 80, 35), { hidden: true, notes: 'Behind the bookcase.' }),
  room('crypt', 'ossuary', 'Ossuary', box(10, 0, 45, 45), { playerName: 'A room of bones' }),
  room('crypt', 'passage', 'Flooded passage', box(45, 25, 60, 35), { passage: true, notes: 'Knee deep, and cold.' }),
  room('crypt', 'tomb', 'Tomb of the First Castellan', OCTAGON),
]

const thing =
  (kind, role) =>
  (floor, id, name, at, more = {}) => ({ id, name, kind, role, floor, at, ...more })
const [door, stairs, spot] = ['door', 'stairs', 'spot'].map((role) => thing('place', role))
const [chest, weapon, gear] = ['chest', 'weapon', 'gear'].map((role) => thing('item', role))
const someone = (id, role, floor, at) => ({
  id,
  name: PEOPLE.find((one) => one.id === id).name,
  character: id,
  role,
  floor,
  at,
})

const THINGS = [
  door('ground', 'gate', 'Main gate', [0, 30], { door: 'double', size: [10, 1], playerName: 'The gate' }),
  door('ground', 'portcullis', 'Portcullis', [25, 30], { door: 'portcullis', size: [10, 1] }),
  door('ground', 'armory-door', 'Armory door', [80, 17.5], { door: 'steel', notes: 'Locked. Hale has the key.' }),
  door('ground', 'pantry-door', 'Pantry door', [80, 42.5]),
  stairs('ground', 'stairs-up', 'Stairs to the gallery', [72.5, 5], { leadsTo: 'upper' }),
  stairs('ground', 'stairs-down', 'Crypt stairs', [32.5, 5], { leadsTo: 'crypt' }),
  spot('ground', 'throne', 'Seventh throne', [55, 52.5], { size: [4, 4], playerName: 'A barnacled throne' }),
  weapon('ground', 'sword', 'Cursed sword', [97.5, 7.5], { playerName: 'A fine sword', notes: 'It whispers.' }),
  stairs('upper', 'gallery-stairs', 'Stairs to the hall', [72.5, 5], { leadsTo: 'ground' }),
  door('upper', 'study-door', 'Study door', [42.5, 20]),
  door('upper', 'bookcase', 'Door behind the bookcase', [65, 27.5], { door: 'secret' }),
  gear('upper', 'grimoire', 'Marrow’s book of true names', [32.5, 52.5], { playerName: 'A heavy book' }),
  chest('upper', 'strongbox', 'Strongbox', [75, 30], { notes: '900 in gold, and the deed to the mill.' }),
  stairs('crypt', 'crypt-stairs', 'Stairs out of the crypt', [32.5, 5], { leadsTo: 'ground' }),
  door('crypt', 'tomb-door', 'Bronze door of the tomb', [60, 30], { door: 'steel', playerName: 'A bronze door' }),
  spot('crypt', 'sarcophagus', 'Sarcophagus of the First Castellan', [82.5, 30], { size: [8, 4] }),
  someone('captain', 'guard', 'ground', [60, 22.5]),
  someone('master', 'sleeper', 'upper', [55, 50]),
  ...['brannoch', 'wren', 'ilse', 'tobb'].map((id, i) => someone(id, 'intruder', 'ground', [-17.5, 15 + 10 * i])),
  { id: 'pole', name: 'Ten-foot pole', kind: 'item', carriedBy: 'wren' },
]

const HOUSEHOLD = 'except "Josren Hale" "Edric Marrow"'
const ward = (on, id, name, phrase, more = {}) => ({ id, name, on, phrase, maker: 'maker', ...more })
const BY_MARROW = { maker: 'master' }

const WARDS = [
  ward('gate', 'bell', 'The bell', `sound-alarm ${HOUSEHOLD}`, { carved: true }),
  ward('portcullis', 'watcher', 'The watcher', `silent-alarm area-of-effect ${HOUSEHOLD}`, { hidden: true }),
  ward('armory-door', 'first', 'First warning', `protection-by-infliction fear 1 ${HOUSEHOLD}`),
  ward('armory-door', 'second', 'Second warning', `protection-by-infliction agony 2 ${HOUSEHOLD}`),
  ward('armory-door', 'last', 'No more warnings', `protection-by-infliction fire 3 power area-of-effect ${HOUSEHOLD}`, {
    rooms: ['hall', 'armory'],
    hidden: true,
    notes: 'Under the lintel. The tapestries catch as well.',
  }),
  ward('sword', 'aura', 'False aura', 'inflict evil permanence', BY_MARROW),
  ward('throne', 'usurper', 'For the usurper', 'protection-by-infliction blind only "Wren Ashby"', {
    hidden: true,
    found: true,
  }),
  ward('study-door', 'sniffer', 'Mage sniffer', 'magic-alarm', { ...BY_MARROW, fires: 'leech' }),
  ward('study-door', 'leech', 'The leech', 'protection-by-infliction mystic-energy-drain', BY_MARROW),
  ward('grimoire', 'unburnt', 'The unburnt page', 'protection-from fire permanence', BY_MARROW),
  ward('strongbox', 'dye', 'Thief’s hands', 'protection-by-infliction purple power', { state: 'drawn' }),
  ward(
    'tomb-door',
    'rest',
    'Let the dead lie quiet behind this door',
    'protection-from undead area-of-effect permanence',
    {
      rooms: ['passage', 'tomb'],
      carved: true,
    },
  ),
  ward('tomb-door', 'chill', 'Grave chill', 'protection-by-infliction cold permanence', { ...BY_MARROW, carved: true }),
  ward('sarcophagus', 'lid', 'The lid', 'trigger-alarm', { fires: 'wrath', hidden: true }),
  ward('sarcophagus', 'wrath', 'The Castellan’s wrath', `inflict energy power area-of-effect ${HOUSEHOLD}`, {
    hidden: true,
    notes: 'It reaches the pantry overhead.',
  }),
]

const ALL = ['brannoch', 'wren', 'ilse', 'tobb']
const STEPS = [
  { by: ['pole'], touches: 'gate' },
  { by: ALL, touches: 'portcullis' },
  { by: ['brannoch', 'wren'], touches: 'armory-door', times: 3 },
  { by: ['ilse'], touches: 'study-door' },
  { by: ALL, touches: 'tomb-door' },
  { by: ['brannoch', 'tobb'], touches: 'sarcophagus' },
]

/** As a file has them, without its format and version. */
export const KEEP_FIELDS = {
  name: 'Gallowmere',
  characters: PEOPLE,
  sites: [
    {
      id: 'keep',
      name: 'Gallowmere Keep',
      playerName: 'The keep on the mere',
      ...GARRISON,
      floors: FLOORS,
      rooms: ROOMS,
      things: THINGS,
      wards: WARDS,
      scriptName: 'Top to bottom',
      steps: STEPS,
      notes: 'The garrison sleeps in the village. Only Hale and Marrow stay the night.',
    },
  ],
}

export const keepCampaign = () => campaignWith(KEEP_FIELDS)
