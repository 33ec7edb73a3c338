/** A vault with two wards on its door, by a maker of level 6. The composer opens on the first. */
export const VAULT = {
  characters: [
    { id: 'quill', name: 'Hesper Quill', trueName: 'Hesper Anselm', level: 6, pe: 12 },
    { id: 'veska', name: 'Mother Veska', trueName: 'Veska Orlune' },
    { id: 'bram', name: 'Warden Bram', trueName: 'Bramwell Tace' },
    { id: 'cultists', name: 'Cultists', trueName: 'Legion', count: 60 },
  ],
  sites: [
    {
      id: 'vault',
      name: 'Vault',
      things: [
        { id: 'door', name: 'Door', kind: 'place' },
        { id: 'bram', name: 'Warden Bram', character: 'bram', at: [20, 0] },
      ],
      wards: [
        { id: 'lullaby', name: 'The lullaby', phrase: 'pbi sleep 1 except "Veska Orlune"', state: 'drawn' },
        { id: 'furnace', name: 'The furnace', phrase: 'pbi fire 3 power' },
      ].map((ward) => ({ ...ward, on: 'door', maker: 'quill' })),
    },
  ],
}
