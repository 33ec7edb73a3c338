import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '#contract'

const bridge: Bridge = {
  request: (name, ...args) => ipcRenderer.invoke('request', name, ...args),
  on: (name, listener) => void ipcRenderer.on(`announce:${name}`, (_event, detail) => listener(detail)),
}

contextBridge.exposeInMainWorld('leywright', bridge)
