package picture

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// flatJPEG writes what Go's encoder cannot. Each block of 8 by 8 pixels has one
// colour, so its first coefficient says everything.
func flatJPEG(img image.Image, progressive, cmyk bool) []byte {
	segment := func(marker byte, parts ...[]byte) []byte {
		content := slices.Concat(parts...)
		return slices.Concat([]byte{0xff, marker}, binary.BigEndian.AppendUint16(nil, uint16(len(content)+2)), content)
	}
	size, frame, lastCoefficient, endOfBlock, count, transform := img.Bounds().Size(), byte(0xc0), byte(63), "0", byte(3), byte(1)
	if progressive {
		frame, lastCoefficient, endOfBlock = 0xc2, 0, ""
	}
	if cmyk {
		count, transform = 4, 0
	}
	var components, scanned, data []byte
	for n := range count {
		components, scanned = append(components, n+1, 0x11, 0), append(scanned, n+1, 0)
	}
	var code strings.Builder
	var previous [4]int
	for block := range size.X * size.Y / 64 {
		at := img.At(block%(size.X/8)*8, block/(size.X/8)*8)
		light, ink := color.YCbCrModel.Convert(at).(color.YCbCr), color.CMYKModel.Convert(at).(color.CMYK)
		levels := []byte{light.Y, light.Cb, light.Cr}
		if cmyk {
			levels = []byte{^ink.C, ^ink.M, ^ink.Y, ^ink.K}
		}
		for i, level := range levels {
			change := int(level) - 128 - previous[i]
			length := bits.Len(uint(max(change, -change)))
			if previous[i] += change; change < 0 {
				change += 1<<length - 1
			}
			fmt.Fprintf(&code, "%0*b%s", 4+length, length<<length|change, endOfBlock)
		}
	}
	for text := code.String() + "1111111"; len(text) >= 8; text = text[8:] {
		b, _ := strconv.ParseUint(text[:8], 2, 8)
		if data = append(data, byte(b)); b == 0xff {
			data = append(data, 0)
		}
	}
	return slices.Concat([]byte{0xff, 0xd8}, segment(0xee, []byte("Adobe\x00\x64\x00\x00\x00\x00"), []byte{transform}),
		segment(0xdb, []byte{0}, slices.Repeat([]byte{8}, 64)),
		segment(frame, []byte{8, 0, byte(size.Y), 0, byte(size.X), count}, components),
		segment(0xc4, []byte{0, 0, 0, 0, 10}, make([]byte, 12), []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, []byte{0x10, 1}, make([]byte, 16)),
		segment(0xda, []byte{count}, scanned, []byte{0, lastCoefficient, 0}), data, []byte{0xff, 0xd9})
}

func TestProgressiveAndCMYKJPEGsKeepTheirColours(t *testing.T) {
	for _, progressive := range []bool{false, true} {
		for _, cmyk := range []bool{false, true} {
			file := flatJPEG(blocks("RGB/YKW"), progressive, cmyk)
			wantBlocks(t, decoded(t, file).Preview(96), "RGB/YKW")
			wantBlocks(t, decoded(t, withEXIF(file, bigEndianOrientation(6))).Preview(96), "YR/KG/WB")
		}
	}
}
