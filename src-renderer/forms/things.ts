import { BEARER_KINDS } from '#engine/campaign/records/phrase'
import type { Site, Thing } from '#engine/campaign/records/site'
import type { SiteThing } from '#engine/site/things'
import { bindRecord } from '../state/bindings'
import { choicesOf, type Option } from '../ui/fields/choices'

export const KIND_CHOICES = choicesOf(BEARER_KINDS)

export const bindThing = (site: Site, thing: Thing) =>
  bindRecord('sites', site.id).at('things').at(site.things.indexOf(thing))

export const thingOption = ({ id, name, role }: SiteThing): Option => ({ id, name, detail: role })
