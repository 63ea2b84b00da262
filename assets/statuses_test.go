package assets

import "testing"

func TestEveryStatusIconIsADarkSignOnABrightDisc(t *testing.T) {
	if len(Statuses()) < 12 {
		t.Errorf("there are only %v", Statuses())
	}
	for _, name := range Statuses() {
		img, dark, bright := DrawStatus(name, 40), 0, 0
		for i := range 24 * 24 {
			if c := img.RGBAAt(8+i%24, 8+i/24); max(c.R, c.G, c.B) < 0x40 {
				dark++
			} else if max(c.R, c.G, c.B) > 0xb0 {
				bright++
			}
		}
		if dark < 80 || bright < 80 || img.RGBAAt(0, 0).A != 0 {
			t.Errorf("%s has %d dark and %d bright pixels", name, dark, bright)
		}
	}
}
