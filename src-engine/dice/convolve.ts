import FFT from 'fft.js'

/** Above this many multiplications the Fourier transform is the quicker way. */
const DIRECT_WORK = 4_000_000

/** The transform's rounding error, as a share of the likeliest outcome. Anything under it is noise. */
const FOURIER_NOISE = 1e-14

/** The chances of each sum of two independent outcomes. */
export function convolve(a: Float64Array, b: Float64Array): Float64Array {
  const [workFromA, workFromB] = [possible(a) * b.length, possible(b) * a.length]
  if (Math.min(workFromA, workFromB) > DIRECT_WORK) return convolveByFourier(a, b)
  return workFromA < workFromB ? convolveDirectly(a, b) : convolveDirectly(b, a)
}

const possible = (chances: Float64Array): number => chances.reduce((count, chance) => count + (chance > 0 ? 1 : 0), 0)

export function convolveDirectly(a: Float64Array, b: Float64Array): Float64Array {
  const sums = new Float64Array(a.length + b.length - 1)
  for (let i = 0; i < a.length; i++) {
    const chance = a[i]!
    if (chance === 0) continue
    for (let j = 0; j < b.length; j++) sums[i + j]! += chance * b[j]!
  }
  return sums
}

export function convolveByFourier(a: Float64Array, b: Float64Array): Float64Array {
  const length = a.length + b.length - 1
  const fourier = new FFT(2 ** Math.ceil(Math.log2(length + 1)))
  const [x, y] = [spectrum(fourier, a), spectrum(fourier, b)]
  for (let i = 0; i < x.length; i += 2) {
    const real = x[i]! * y[i]! - x[i + 1]! * y[i + 1]!
    x[i + 1] = x[i]! * y[i + 1]! + x[i + 1]! * y[i]!
    x[i] = real
  }
  fourier.inverseTransform(y, x)

  const sums = new Float64Array(length).map((_, i) => y[2 * i]!)
  const noise = FOURIER_NOISE * sums.reduce((peak, chance) => Math.max(peak, chance))
  return sums.map((chance) => (chance < noise ? 0 : chance))
}

/** Real and imaginary parts, interleaved. */
function spectrum(fourier: FFT, chances: Float64Array): Float64Array {
  const padded = new Float64Array(fourier.size)
  padded.set(chances)
  const result = new Float64Array(2 * fourier.size)
  fourier.realTransform(result, padded)
  fourier.completeSpectrum(result)
  return result
}
