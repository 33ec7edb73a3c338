import { Command } from 'commander'
import { expect, test } from 'vitest'
import { campaignWith } from '#engine/testing/campaigns'
import { addOrderOptions, orderOf } from './print-order'

const campaign = campaignWith({
  characters: [{ id: 'quill', name: 'Hesper Quill' }],
  rituals: [{ id: 'dawn' }, { id: 'dusk' }],
  booklets: [{ id: 'eve', name: 'First evening' }],
})

function ordered(args) {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => undefined })
  addOrderOptions(command)
  return orderOf(campaign, command.parse(args, { from: 'user' }).opts(), 'file')
}

test.each([
  [['--ritual', 'dusk'], { kind: 'ritual', rituals: ['dusk'] }],
  [['--rituals'], { kind: 'ritual', rituals: ['dawn', 'dusk'] }],
  [['--diabolist', 'hesper quill'], { kind: 'diabolist', diabolist: 'quill' }],
  [['--booklet', 'First evening'], { kind: 'booklet', booklet: 'eve' }],
])('%j orders its sheet', (args, order) => {
  expect(ordered(args)).toMatchObject(order)
})

test.each([
  [['--booklet', 'eve', '--handout'], 'cannot be used with'],
  [['--diabolist', 'quill', '--rituals'], 'cannot be used with'],
  [['--booklet', 'eva'], 'no booklet has the id "eva". Did you mean "eve"?'],
])('%j is refused', (args, message) => {
  expect(() => ordered(args)).toThrow(message)
})
