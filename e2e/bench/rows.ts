// A row is one measurement: ours, what it stands beside, and whether that meets the target.

/** Ours must be at least so many times quicker. */
export const faster = (work, ours, beside, theirs, times) => ({
  ...{ work, ours, beside, theirs, unit: 'ms' },
  ...{ ratio: theirs / ours, sense: 'faster', target: `${times}× faster`, isMet: theirs / ours >= times },
})

/** Ours may cost at most so many times as much. */
export const within = (work, ours, beside, theirs, times, unit = 'ms') => ({
  ...{ work, ours, beside, theirs, unit },
  ...{ ratio: ours / theirs, sense: 'of it', target: `within ${times}×`, isMet: ours / theirs <= times },
})

export const atMost = (work, ours, most, unit = 'ms') => ({
  work,
  ours,
  unit,
  target: `at most ${amount(most, unit)}`,
  isMet: ours <= most,
})

function amount(value, unit) {
  const [shown, name] = unit === 'ms' && value > 0 && value < 0.1 ? [value * 1000, 'µs'] : [value, unit]
  return `${Number(shown.toPrecision(3)).toLocaleString('en')} ${name}`.trim()
}

export function tableOf(rows) {
  const lines = rows.map(({ work, ours, beside, theirs, unit, ratio, sense, target, isMet }) => [
    work,
    ours === undefined ? '' : amount(ours, unit),
    beside ? `${amount(theirs, unit)}, ${beside}` : '',
    ratio ? `${amount(ratio, '')}× ${sense}` : '',
    target,
    isMet ? 'yes' : '**no**',
  ])
  const all = [['Work', 'Ours', 'Beside', 'Ratio', 'Target', 'Met'], Array(6).fill('---'), ...lines]
  const widths = all[0].map((_, i) => Math.max(...all.map((line) => line[i].length)))
  return all.map((line) => `| ${line.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`).join('\n')
}
