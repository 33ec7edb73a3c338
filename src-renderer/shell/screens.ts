import { Castle, Dices, History, MoonStar, Orbit, Printer, Scale, Shapes, Shield, Sparkles, Users } from '@lucide/vue'
import type { Component } from 'vue'
import AlmanacAnswer from '../almanac/AlmanacAnswer.vue'
import AlmanacScreen from '../almanac/AlmanacScreen.vue'
import CastAnswer from '../cast/CastAnswer.vue'
import CastScreen from '../cast/CastScreen.vue'
import HistoryScreen from '../history/HistoryScreen.vue'
import RitualAnswer from '../rituals/RitualAnswer.vue'
import RitualScreen from '../rituals/RitualScreen.vue'
import RosterScreen from '../roster/RosterScreen.vue'
import RulesScreen from '../rules/RulesScreen.vue'
import SheetsScreen from '../sheets/SheetsScreen.vue'
import SiteAnswer from '../sites/SiteAnswer.vue'
import SitesScreen from '../sites/SitesScreen.vue'
import SymbolsScreen from '../symbols/SymbolsScreen.vue'
import TableAnswer from '../table/TableAnswer.vue'
import TableScreen from '../table/TableScreen.vue'
import WardAnswer from '../wards/WardAnswer.vue'
import WardScreen from '../wards/WardScreen.vue'
import type { ScreenName } from './screen'

interface Screen {
  icon: Component
  body: Component
  /** What it keeps in view in the top bar. */
  answer?: Component
}

export const SCREENS: Record<ScreenName, Screen> = {
  Rituals: { icon: Orbit, body: RitualScreen, answer: RitualAnswer },
  Wards: { icon: Shield, body: WardScreen, answer: WardAnswer },
  Sites: { icon: Castle, body: SitesScreen, answer: SiteAnswer },
  Cast: { icon: Sparkles, body: CastScreen, answer: CastAnswer },
  Table: { icon: Dices, body: TableScreen, answer: TableAnswer },
  Symbols: { icon: Shapes, body: SymbolsScreen },
  Sheets: { icon: Printer, body: SheetsScreen },
  Roster: { icon: Users, body: RosterScreen },
  Almanac: { icon: MoonStar, body: AlmanacScreen, answer: AlmanacAnswer },
  Rules: { icon: Scale, body: RulesScreen },
  History: { icon: History, body: HistoryScreen },
}
