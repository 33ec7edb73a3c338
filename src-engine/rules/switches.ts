import type { RuleId, SourceTag } from './catalog'
import type { Setting } from './settings'

/** The points on which the rule texts disagree, or can be read in two ways. */
export interface Switches {
  leyBoost: 'classic' | 'd20'
  leyDraw: 'classic' | 'd20'
  recovery: 'classic' | 'd20'
  participants: boolean
  overcharge: number
  drawAccumulates: boolean
  eclipseScope: 'total' | 'additions'
  magesRefill: boolean
  powerWidensArea: boolean
}

const ON_OFF = [
  { value: true, label: 'On' },
  { value: false, label: 'Off' },
]
const VERSIONS = [
  { value: 'classic', label: 'Classic' },
  { value: 'd20', label: 'd20' },
] as const
const SCOPES = [
  { value: 'total', label: 'Whole' },
  { value: 'additions', label: 'Additions' },
] as const

function choice(
  rule: RuleId,
  tag: SourceTag,
  options: Setting['options'],
  label: string,
  explanation: string,
): Setting {
  return { rule, tag, options, label, explanation }
}

// prettier-ignore
export const SWITCHES: Record<keyof Switches, Setting> = {
  participants: choice('G1', 'classic', ON_OFF, 'Participants',
    'Anyone willing may join the circle. If off, energy goes through mages.'),
  leyDraw: choice('L5', 'd20', VERSIONS, 'Ley draw',
    'Classic is a flat draw. d20 is points by level, which the sky multiplies.'),
  leyBoost: choice('L2', 'classic', VERSIONS, 'Ley boost',
    'How much the ley strengthens a spell. Only classic raises the save.'),
  recovery: choice('P5', 'classic', VERSIONS, 'Recovery',
    'Classic recovers at flat hourly rates; d20 by level and nearness to a line.'),
  overcharge: choice('P3', 'd20', undefined, 'Overcharge',
    'How many times his own pool a mage can hold.'),
  magesRefill: choice('G6', 'ruling', ON_OFF, 'Mages refill',
    'Mages pass energy on as it comes, so none is stranded behind a full one.'),
  drawAccumulates: choice('L4', 'ruling', ON_OFF, 'Draw accumulates',
    'Under the classic draw, a ritual draws in every round, not just one.'),
  eclipseScope: choice('L6', 'ruling', SCOPES, 'Eclipse multiplies',
    'The whole yield (the d20 examples), or the additions (its wording).'),
  powerWidensArea: choice('W6', 'ruling', ON_OFF, 'Power widens area',
    'Power written after area-of-effect doubles the radius, not the effect.'),
}

const IN_EVERY_PRESET = {
  overcharge: 2,
  drawAccumulates: false,
  eclipseScope: 'total',
  magesRefill: false,
  powerWidensArea: false,
} as const

export const PRESET_IDS = ['blended', 'classic', 'd20'] as const
export type PresetId = (typeof PRESET_IDS)[number]

export const PRESETS: Record<PresetId, { label: string; switches: Switches }> = {
  blended: {
    label: 'Blended',
    switches: { leyBoost: 'classic', leyDraw: 'd20', recovery: 'classic', participants: true, ...IN_EVERY_PRESET },
  },
  classic: {
    label: 'Classic',
    switches: { leyBoost: 'classic', leyDraw: 'classic', recovery: 'classic', participants: true, ...IN_EVERY_PRESET },
  },
  d20: {
    label: 'd20',
    switches: { leyBoost: 'd20', leyDraw: 'd20', recovery: 'd20', participants: false, ...IN_EVERY_PRESET },
  },
}
