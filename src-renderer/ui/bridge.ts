import type { Arguments, Bridge, Reply, RequestName, Result } from '#contract'
import type { Campaign } from '#engine/campaign/campaign'
import { Refusal } from '#engine/base/refusal'

declare global {
  interface Window {
    leywright: Bridge
  }
}

/** Asks the main process, and throws its message if it fails. */
export async function ask<Name extends RequestName>(name: Name, ...args: Arguments<Name>): Promise<Result<Name>> {
  return valueOf(await window.leywright.request(name, ...args))
}

/** Reads a campaign file that was dropped. */
export const campaignIn = async (file: File): Promise<Campaign> => valueOf(await window.leywright.openDropped(file))

function valueOf<Value>(reply: Reply<Value>): Value {
  if ('failure' in reply) throw new Refusal(reply.failure)
  return reply.value
}

/**
 * Whatever a listener threw or returned would cross the context bridge, and be lost there. Run from a promise of the
 * page's own, its failure reaches the page's handlers like any other.
 */
export const onAnnouncement: Bridge['on'] = (name, listener) =>
  window.leywright.on(name, (detail) => void Promise.resolve().then(() => listener(detail)))
