const withRooms = ({ room, ...ward }) => ({ ...ward, ...(room && { rooms: [room] }) })

/** Every value of a version 1 file, where it now stands: a site's picture is its floor's, and a ward's room is in a list. */
export const withFloors = (file) => ({
  ...file,
  kits: (file.kits ?? []).map(({ wards = [], ...kit }) => ({ ...kit, wards: wards.map(withRooms) })),
  sites: (file.sites ?? []).map(({ image, imageFeet, imageAt, wards = [], ...site }) => ({
    ...site,
    floors: [{ ...(image && { image }), ...(imageFeet && { imageFeet }), ...(imageAt && { imageAt }) }],
    wards: wards.map(withRooms),
  })),
})
