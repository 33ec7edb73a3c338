/** @type {import('knip').KnipConfig} */
export default {
  entry: [
    'e2e/bench/index.ts',
    'e2e/bench/empty-app/main.mjs',
    'electron-builder.config.mjs',
    'scripts/fetch-runtime.mjs',
  ],
  // The fonts are imported from style sheets, and the scripts start vue-tsc by its package's name.
  ignoreDependencies: ['@fontsource/.*', 'vue-tsc'],
  ignoreBinaries: ['apt-get', 'micromamba', 'Xvfb'],
}
