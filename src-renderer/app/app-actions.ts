import { useEditor } from '../state/editor'
import { useCampaigns } from '../state/campaigns'
import type { Action } from '../ui/actions'
import { ask } from '../ui/bridge'
import { SCREEN_NAMES, useScreen } from '../state/screen'

const MOST_RECENT = 10

const ZOOMS = [
  { way: 'in', label: 'Zoom the window in', key: 'Plus' },
  { way: 'out', label: 'Zoom the window out', key: '-' },
  { way: 'reset', label: 'Actual size', key: '0' },
] as const

/** The actions that every screen has. */
export function shellActions(): Action[] {
  const [editor, campaigns, screen] = [useEditor(), useCampaigns(), useScreen()]
  const campaign = { menu: 'File', group: 'campaign' } as const
  const onOpen = { ...campaign, isEnabled: () => editor.id !== undefined }
  const history = { menu: 'Edit', group: 'history' } as const

  return [
    {
      ...campaign,
      id: 'new-campaign',
      label: 'New campaign',
      accelerator: 'CmdOrCtrl+Shift+N',
      run: campaigns.addEmpty,
    },
    { ...campaign, id: 'new-sample', label: 'New from the sample', run: campaigns.addSample },
    { ...onOpen, id: 'duplicate-campaign', label: 'Duplicate campaign', run: campaigns.duplicate },
    { ...campaign, id: 'open-file', label: 'Open a file…', accelerator: 'CmdOrCtrl+O', run: campaigns.openFile },
    { ...onOpen, id: 'export-file', label: 'Export to a file…', accelerator: 'CmdOrCtrl+E', run: campaigns.exportFile },
    { ...onOpen, id: 'delete-campaign', label: 'Delete campaign', run: campaigns.remove },
    {
      ...history,
      id: 'undo',
      label: 'Undo',
      accelerator: 'CmdOrCtrl+Z',
      isEnabled: () => !!editor.undoLabel,
      run: editor.undo,
    },
    {
      ...history,
      id: 'redo',
      label: 'Redo',
      accelerator: 'CmdOrCtrl+Shift+Z',
      isEnabled: () => !!editor.redoLabel,
      run: editor.redo,
    },
    ...campaigns.kept
      .filter(({ id }) => id !== editor.id)
      .slice(0, MOST_RECENT)
      .map(({ id, name }): Action => ({
        id,
        menu: 'Recent',
        group: 'recent',
        label: name,
        run: () => campaigns.open(id),
      })),
    ...SCREEN_NAMES.map((name, i): Action => ({
      id: `go-${name}`,
      menu: 'View',
      group: 'screens',
      label: name,
      accelerator: i < 9 ? `CmdOrCtrl+${i + 1}` : undefined,
      run: () => screen.go(name),
    })),
    ...ZOOMS.map(({ way, label, key }): Action => ({
      id: `zoom-${way}`,
      menu: 'View',
      group: 'zoom',
      label,
      accelerator: `CmdOrCtrl+${key}`,
      run: () => ask('zoomWindow', way),
    })),
  ]
}
