import type { Rules } from '../rules/rules'

/** P1: the dice of an ordinary adult who is added in the app. */
export const adultPool = ({ adultPoolDice, adultPoolSides }: Rules): string => `${adultPoolDice}D${adultPoolSides}`
