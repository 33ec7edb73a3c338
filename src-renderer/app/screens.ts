import { Castle, Dices, History, MoonStar, Orbit, Printer, Scale, Shapes, Shield, Sparkles, Users } from '@lucide/vue'
import type { Component } from 'vue'
import AlmanacAnswer from '../library/almanac/AlmanacAnswer.vue'
import AlmanacScreen from '../library/almanac/AlmanacScreen.vue'
import CastAnswer from '../play/cast/CastAnswer.vue'
import CastScreen from '../play/cast/CastScreen.vue'
import HistoryScreen from './history/HistoryScreen.vue'
import RitualAnswer from '../prepare/rituals/RitualAnswer.vue'
import RitualScreen from '../prepare/rituals/RitualScreen.vue'
import RosterScreen from '../library/roster/RosterScreen.vue'
import RulesScreen from './rules/RulesScreen.vue'
import SheetsScreen from '../sheets/SheetsScreen.vue'
import SiteAnswer from '../prepare/sites/SiteAnswer.vue'
import SitesScreen from '../prepare/sites/SitesScreen.vue'
import SymbolsScreen from '../library/symbols/SymbolsScreen.vue'
import TableAnswer from '../play/table/TableAnswer.vue'
import TableScreen from '../play/table/TableScreen.vue'
import WardAnswer from '../prepare/wards/WardAnswer.vue'
import WardScreen from '../prepare/wards/WardScreen.vue'
import type { ScreenName } from '../state/screen'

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
