import { standInFolder } from './scripts/runtime/electron.mjs'

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.leywright.Leywright',
  copyright: 'An unofficial fan tool, under the MIT licence',
  directories: { output: 'dist', buildResources: 'resources' },
  files: ['out', 'LICENSE'],
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  // Every library is in the bundle, and none is native.
  npmRebuild: false,
  publish: null,
  // A .deb cannot be made without this field, and the project has no site.
  extraMetadata: { homepage: '' },

  // Given no folder, electron-builder downloads the runtime itself.
  electronDist({ platformName, arch }) {
    const isForThisMachine = platformName === process.platform && arch === process.arch
    return isForThisMachine ? standInFolder() : undefined
  },

  electronFuses: {
    runAsNode: false,
    // There are no cookies, and on macOS the key to them would be asked of the Keychain.
    enableCookieEncryption: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
    // Setting fuses breaks Electron's signature, and Apple silicon runs nothing unsigned.
    resetAdHocDarwinSignature: true,
  },

  fileAssociations: [
    {
      ext: 'leywright',
      name: 'Leywright campaign',
      description: 'Leywright campaign',
      mimeType: 'application/x-leywright',
    },
  ],

  linux: {
    target: ['deb', 'AppImage'],
    // The PNG is larger than any size that icon themes look for.
    icon: 'resources/icon.svg',
    category: 'Game;RolePlaying',
    maintainer: 'The Leywright contributors',
    syncDesktopName: true,
  },
  // Asks the file manager for paths. The default, %U, lets it pass the URL of a file on another computer.
  deb: { executableArgs: ['%F'] },
  // Its entry always ends in %U. Given no arguments, electron-builder would add --no-sandbox.
  appImage: { executableArgs: [] },
  win: { target: 'nsis' },
  // Only an install for the whole machine registers the file type.
  nsis: { perMachine: true },
  mac: { target: 'dmg', category: 'public.app-category.role-playing-games' },
}
