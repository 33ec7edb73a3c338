// Where the window was, and how large, when it was last closed.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileSync } from 'atomically'
import { app, screen, type BrowserWindow, type Rectangle } from 'electron'
import * as z from 'zod'
import { clamped } from '#engine/base/arithmetic'
import { log } from './log'

const USUAL = { width: 1440, height: 900 }

const keptSchema = z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), isMaximized: z.boolean() })
const file = () => join(app.getPath('userData'), 'window.json')

export function lastBounds(): Partial<Rectangle> & { isMaximized?: boolean } {
  try {
    const kept = keptSchema.parse(JSON.parse(readFileSync(file(), 'utf8')))
    // Its display may since have been unplugged.
    const area = screen.getDisplayMatching(kept).workArea
    const [width, height] = [Math.min(kept.width, area.width), Math.min(kept.height, area.height)]
    const x = clamped(kept.x, area.x, area.x + area.width - width)
    const y = clamped(kept.y, area.y, area.y + area.height - height)
    return { x, y, width, height, isMaximized: kept.isMaximized }
  } catch {
    return USUAL
  }
}

export function keepBounds(window: BrowserWindow): void {
  window.on('close', () => {
    try {
      writeFileSync(file(), JSON.stringify({ ...window.getNormalBounds(), isMaximized: window.isMaximized() }), {
        fsync: false,
        timeout: 0,
      })
    } catch (thrown) {
      log.warn("The window's size could not be kept.", thrown)
    }
  })
}
