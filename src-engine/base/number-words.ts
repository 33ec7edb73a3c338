/** Each is at the index of its own worth. */
export const UNDER_TWENTY = (
  'zero one two three four five six seven eight nine ' +
  'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'
).split(' ')

export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
