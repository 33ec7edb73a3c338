// Not by name: an import that the running Electron lacks would stop the app from starting.
import electron, { clipboard, nativeImage, type NativeImage } from 'electron'

/** Before Electron's clipboard took the web's shape, it had this and no `ClipboardItem`. */
interface OlderClipboard {
  writeImage?(image: NativeImage): void
}

export async function copyImage(png: Uint8Array): Promise<void> {
  const older = clipboard as OlderClipboard
  if (older.writeImage) return older.writeImage(nativeImage.createFromBuffer(Buffer.from(png)))
  const blob = new Blob([new Uint8Array(png)], { type: 'image/png' })
  await clipboard.write([new electron.ClipboardItem({ 'image/png': blob })])
}
