package widget

import (
	"image"
	"slices"
)

// placeDialog returns the top left corner for the dialog. It tries the middle of the backdrop, then its upper and
// lower halves, and then the space around it, and picks the first place that leaves one of the page's Spots in sight.
// origin is the corner of the body, and room is the window above the footer.
func (p Page) placeDialog(origin image.Point, room image.Rectangle) image.Point {
	backdrop := p.Backdrop.Add(origin)
	if backdrop.Empty() {
		backdrop = room
	}

	// Each shift is a place to try, as an offset from the middle of the backdrop.
	down, left := image.Pt(0, backdrop.Dy()/4), image.Pt(-backdrop.Dx()/2, 0)
	below := image.Pt(0, (backdrop.Dy()+p.Dialog.Height()+1)/2)
	// On the right it reaches the far edge of a panel, so that no scraps of the panel's lines stand beside it.
	right := image.Pt(max(-left.X, p.Body.Width-(backdrop.Dx()+p.Dialog.Width)/2), 0)
	shifts := []image.Point{{}, down, down.Mul(-1), below, below.Mul(-1), right, left}

	// The dialog crosses the backdrop's frame, and then covers a panel, only if no other place will do.
	inside := backdrop.Inset(1).Intersect(room)
	bounds := []image.Rectangle{inside, p.beforePanel(backdrop, room)}
	fitsBelow := inside.Max.Y+p.Dialog.Height() <= room.Max.Y+1
	if 2*p.Dialog.Height() > backdrop.Dy() && (fitsBelow || !p.dialogFits(inside)) {
		shifts, bounds = slices.Insert(shifts, 0, below), bounds[1:] // The dialog would hide most of a small board.
	}
	bounds = append(slices.DeleteFunc(bounds, func(within image.Rectangle) bool { return !p.dialogFits(within) }), room)

	// The margin around the dialog keeps it from touching the spot.
	for _, within := range bounds {
		for _, spot := range p.Spots {
			for _, shift := range shifts {
				at := place(p.Dialog, backdrop.Add(shift), within)
				if !spot.Add(origin).Overlaps(image.Rect(at.X-3, at.Y-1, at.X+p.Dialog.Width+2, at.Y+p.Dialog.Height()+1)) {
					return at
				}
			}
		}
	}
	return place(p.Dialog, backdrop, bounds[0])
}

// dialogFits reports whether an area is large enough for the dialog.
func (p Page) dialogFits(within image.Rectangle) bool {
	return p.Dialog.Width <= within.Dx() && p.Dialog.Height() <= within.Dy()
}

// beforePanel returns the part of room to the left of the panel, or all of it if the page has no panel.
func (p Page) beforePanel(backdrop, room image.Rectangle) image.Rectangle {
	const gap = 2
	if p.Body.Width > backdrop.Dx() {
		room.Max.X = min(room.Max.X, backdrop.Max.X+gap)
	}
	return room
}
