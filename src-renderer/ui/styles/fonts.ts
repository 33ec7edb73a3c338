// Imported from a module, where the build finds their licences; it does not follow a style sheet's @import.
// Fixed weights, because a variable font goes into a PDF as outlines that readers draw poorly.
import '@fontsource/inter/400.css'
import '@fontsource/inter/600.css'
import '@fontsource/alegreya/400.css'
import '@fontsource/alegreya/600.css'
import './fonts.css'

// Asked for now, they are there for the first layout, which would otherwise be done twice.
for (const font of ['1em Inter', '600 1em Inter', '600 1em Alegreya']) void document.fonts.load(font)
