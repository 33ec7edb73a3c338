// One move as one edit.
import { reseat } from '../ritual/edits/ritual'

export const link = (ritual, party, berth) => reseat(ritual, 'link', (seating) => seating.shift(party, berth))
export const standAside = (ritual, party) => reseat(ritual, 'stand aside', (seating) => seating.shift(party))
export const move = (ritual, party, at) => reseat(ritual, 'move', (seating) => seating.put(party, at))
export const leave = (ritual, party) => reseat(ritual, 'leave', (seating) => seating.dismiss(party))
