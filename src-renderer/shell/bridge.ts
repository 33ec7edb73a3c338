import type { Bridge, Requests } from '#contract'
import { Refusal } from '#engine/explain/refusal'

declare global {
  interface Window {
    leywright: Bridge
  }
}

/** Asks the main process, and throws its message if it fails. */
export async function ask<Name extends keyof Requests>(
  name: Name,
  ...args: Parameters<Requests[Name]>
): Promise<ReturnType<Requests[Name]>> {
  const reply = await window.leywright.request(name, ...args)
  if ('failure' in reply) throw new Refusal(reply.failure)
  return reply.value
}

export const onAnnouncement: Bridge['on'] = (name, listener) => window.leywright.on(name, listener)
