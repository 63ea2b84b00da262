package picture

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/kovidgoyal/imaging/prism/meta/jpegmeta"
)

// orientation leads from an upright position to a stored one: swap x and y,
// then mirror. The zero value leaves a picture as it is stored.
type orientation struct{ swap, mirrorX, mirrorY bool }

// exifOrientations is indexed by the value of the EXIF tag.
var exifOrientations = [...]orientation{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {swap: true},
	6: {swap: true, mirrorY: true},
	7: {swap: true, mirrorX: true, mirrorY: true},
	8: {swap: true, mirrorX: true},
}

// locate returns where an upright pixel is among stored pixels of that size.
func (o orientation) locate(p, stored image.Point) image.Point {
	if o.swap {
		p.X, p.Y = p.Y, p.X
	}
	if o.mirrorX {
		p.X = stored.X - 1 - p.X
	}
	if o.mirrorY {
		p.Y = stored.Y - 1 - p.Y
	}
	return p
}

// jpegOrientation reads how the camera was held. Editors often leave broken
// EXIF data in a good picture, so this looks at the one tag alone, and takes a
// picture as stored if that cannot be read.
func jpegOrientation(data []byte) orientation {
	metadata, err := jpegmeta.ExtractMetadata(bytes.NewReader(data))
	if err != nil || metadata == nil {
		return orientation{}
	}
	tiff := bytes.TrimPrefix(metadata.ExifData(), []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(order.Uint32(tiff[4:]), uint32(len(tiff)-2)):]
	const entryBytes, orientationTag = 12, 0x0112
	for i := range min(int(order.Uint16(directory)), (len(directory)-2)/entryBytes) {
		entry := directory[2+i*entryBytes:]
		if value := int(order.Uint16(entry[8:])); order.Uint16(entry) == orientationTag && value < len(exifOrientations) {
			return exifOrientations[value]
		}
	}
	return orientation{}
}
