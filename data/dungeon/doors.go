package dungeon

import (
	"image"
	"slices"

	"tablelight/rules/campaign"
)

// hangDoors puts doors in most doorways, and locks a few that leave most rooms open.
func (b builder) hangDoors() {
	for i, w := range b.Doorways {
		switch secret := b.ground.at(w.Outside).secret; {
		case secret && b.Rooms[w.Room].Purpose != Vault:
			b.Doorways[i].Door = campaign.SecretDoor
		case secret || b.IntN(5) > 0:
			b.Doorways[i].Door = campaign.Door
		}
	}
	locks := 1 + len(b.Rooms)/8
	for _, i := range b.Perm(len(b.Doorways)) {
		if w := &b.Doorways[i]; locks > 0 && w.Door == campaign.Door && w.Room != 0 {
			if w.Door = campaign.LockedDoor; 3*b.openRooms() > 2*len(b.Rooms) {
				locks--
			} else {
				w.Door = campaign.Door
			}
		}
	}
}

// openRooms counts those that the party can walk to without a key or a search.
func (b builder) openRooms() int {
	rooms := map[*Room]bool{}
	for _, p := range flood(b.Rooms[0].Cells[0], func(from, to image.Point) bool {
		return b.ground.at(to).floor && !slices.ContainsFunc(b.Doorways, func(w Doorway) bool {
			return (w.Door == campaign.LockedDoor || w.Door == campaign.SecretDoor) && w.Crosses(from, to)
		})
	}) {
		rooms[b.ground.at(p).room] = true
	}
	delete(rooms, nil)
	return len(rooms)
}
