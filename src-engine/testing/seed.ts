import fc from 'fast-check'

// Every run tries the same cases, so a failure is never a fluke.
fc.configureGlobal({ seed: 109 })
