import type { RuleId, SourceTag } from './catalog'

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

export const SWITCHES: Record<keyof Switches, { label: string; rule: RuleId; tag: SourceTag; explanation: string }> = {
  participants: {
    label: 'Participants',
    rule: 'G1',
    tag: 'classic',
    explanation: 'Anyone willing may join the circle. If off, energy goes through mages.',
  },
  leyDraw: {
    label: 'Ley draw',
    rule: 'L5',
    tag: 'd20',
    explanation: 'Classic is a flat draw. d20 is points by level, which the sky multiplies.',
  },
  leyBoost: {
    label: 'Ley boost',
    rule: 'L2',
    tag: 'classic',
    explanation: 'How much the ley strengthens a spell. Only classic raises the save.',
  },
  recovery: {
    label: 'Recovery',
    rule: 'P5',
    tag: 'classic',
    explanation: 'Classic recovers at flat hourly rates; d20 by level and nearness to a line.',
  },
  overcharge: {
    label: 'Overcharge',
    rule: 'P3',
    tag: 'd20',
    explanation: 'How many times his own pool a mage can hold.',
  },
  magesRefill: {
    label: 'Mages refill',
    rule: 'G6',
    tag: 'ruling',
    explanation: 'Mages pass energy on as it comes, so none is stranded behind a full one.',
  },
  drawAccumulates: {
    label: 'Draw accumulates',
    rule: 'L4',
    tag: 'ruling',
    explanation: 'Under the classic draw, a ritual draws in every round, not just one.',
  },
  eclipseScope: {
    label: 'Eclipse multiplies',
    rule: 'L6',
    tag: 'ruling',
    explanation: 'The whole yield (the d20 examples), or the additions (its wording).',
  },
  powerWidensArea: {
    label: 'Power widens area',
    rule: 'W6',
    tag: 'ruling',
    explanation: 'Power written after area-of-effect doubles the radius, not the effect.',
  },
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
