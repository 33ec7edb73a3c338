import { createPinia } from 'pinia'
import { createApp } from 'vue'
import './ui/styles/fonts'
import './ui/styles/tokens.css'
import './ui/styles/base.css'
import './ui/styles/controls.css'
import './ui/styles/layout.css'
import { followGestures } from './canvas/pointer'
import { leaveKeysToInputMethods } from './ui/composition'
import { useNotices } from './state/notices'
import { dropRepeatedPresses } from './ui/repeated-presses'
import WorkbenchShell from './app/AppFrame.vue'
import { useTheme } from './state/theme'

const app = createApp(WorkbenchShell).use(createPinia())

// Nothing fails in silence: whatever an action throws, the GM is told.
app.config.errorHandler = (thrown) => useNotices().report(thrown)
window.addEventListener('error', (event) => event.error && caught(event, event.error))
window.addEventListener('unhandledrejection', (event) => caught(event, event.reason))

function caught(event: Event, thrown: unknown) {
  event.preventDefault()
  useNotices().report(thrown)
}

leaveKeysToInputMethods()
dropRepeatedPresses()
followGestures()
useTheme()
app.mount('#app')
