import { defineStore } from 'pinia'
import { useChosen } from '../campaign/chosen'

export const useSite = defineStore('site', () => {
  const { record: site, choose } = useChosen(() => 'sites')
  return { site, choose }
})
