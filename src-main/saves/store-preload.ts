// The hidden view's only script: it offers the database on the port that the main process sends.
import { expose } from 'comlink'
import { ipcRenderer } from 'electron'
import { openDatabase } from './database'

ipcRenderer.once('connect', ({ ports: [port] }) => expose(openDatabase(), port))
