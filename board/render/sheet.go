package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"tablelight/rules/space"
)

// sheetBlocks is how many blocks are drawn and read back together.
const sheetBlocks = 64

// sheet is the image on which blocks are drawn, one below the other. It is
// small because Ebiten reads back the whole of an image when asked for any part.
type sheet struct {
	shaders  map[string]*ebiten.Shader
	fonts    *fonts
	tiles    *tiles
	photos   photos
	washes   *washes
	swatches *atlas
	faces    *atlas // turns over while zooming, so it is kept apart from tags
	tags     *atlas

	image  *ebiten.Image
	pixels []byte
	spare  *ebiten.Image // see endTick
	reads  int

	brush    brush
	vertices []ebiten.Vertex
	indices  []uint32
}

// patch is where a mark meets a block, in scene pixels.
type patch struct {
	block, part image.Rectangle
	place       int // of the block on the sheet
}

// from returns the step from a point of the scene to the block's top left corner.
func (p patch) from(origin space.Point) space.Point { return exactPoint(p.block.Min).Sub(origin) }

// brush is what quads must share to be drawn in one call.
type brush struct {
	shader string
	source *ebiten.Image
	dash   float32
	shape  [4]float32 // the shader's uniform Shape, for what an ink has no room for
	blend  ebiten.Blend
}

// blendFor lets an opaque colour replace what is below, which is cheaper than blending.
func blendFor(c color.NRGBA) (usual ebiten.Blend) {
	if c.A == 0xff {
		return ebiten.BlendCopy
	}
	return usual
}

// ink is what a shader is told. It is the same at each corner of a quad, so
// that no pixel depends on the rounding of an interpolation.
type ink struct {
	at     space.Point
	color  color.NRGBA
	custom [4]float64
}

func newSheet(f *fonts) (*sheet, error) {
	compiled, err := compileShaders()
	return &sheet{
		shaders:  compiled,
		fonts:    f,
		tiles:    newTiles(),
		photos:   photos{},
		washes:   newWashes(),
		swatches: newAtlas(256),
		faces:    newAtlas(1024),
		tags:     newAtlas(512),
		image:    newTexture(image.Pt(blockSide, blockSide*sheetBlocks)),
		pixels:   make([]byte, blockBytes*sheetBlocks),
		spare:    newTexture(image.Pt(1, 1)),
	}, err
}

// newTexture returns an image that stays off Ebiten's own atlases, which never shrink.
func newTexture(size image.Point) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rectangle{Max: size}, &ebiten.NewImageOptions{Unmanaged: true})
}

// upload fills an area of a texture, in strips. Ebiten holds on to its copies
// of the last 31 writes, which for whole tiles would be 31 MiB.
func upload(texture *ebiten.Image, area image.Rectangle, pixels []byte) {
	const stripBytes = 1 << 16
	stride := 4 * area.Dx()
	for strip := range slices.Chunk(pixels, stripBytes/stride*stride) {
		area.Max.Y = area.Min.Y + len(strip)/stride
		part := texture.RecyclableSubImage(area)
		part.WritePixels(strip)
		part.Recycle()
		area.Min.Y = area.Max.Y
	}
}

// startFrame lets the caches tell what this frame needs from what earlier ones did.
func (s *sheet) startFrame() {
	s.tiles.frame++
	s.washes.startFrame()
	s.faces.emptied, s.tags.emptied, s.swatches.emptied = false, false, false
}

// paint covers the patch with a quad.
func (s *sheet) paint(p patch, b brush, k ink) {
	if b != s.brush {
		s.flush()
		s.brush = b
	}
	alpha := float32(k.color.A) / 0xff
	v := ebiten.Vertex{
		SrcX: float32(k.at.X), SrcY: float32(k.at.Y),
		ColorR: float32(k.color.R) / 0xff * alpha, ColorG: float32(k.color.G) / 0xff * alpha,
		ColorB: float32(k.color.B) / 0xff * alpha, ColorA: alpha,
		Custom0: float32(k.custom[0]), Custom1: float32(k.custom[1]),
		Custom2: float32(k.custom[2]), Custom3: float32(k.custom[3]),
	}
	n := uint32(len(s.vertices))
	s.indices = append(s.indices, n, n+1, n+2, n+1, n+2, n+3)
	r := p.part.Sub(p.block.Min).Add(image.Pt(0, p.place*blockSide))
	for _, corner := range [...]image.Point{r.Min, {r.Max.X, r.Min.Y}, {r.Min.X, r.Max.Y}, r.Max} {
		v.DstX, v.DstY = float32(corner.X), float32(corner.Y)
		s.vertices = append(s.vertices, v)
	}
}

// flush hands the waiting quads to Ebiten.
func (s *sheet) flush() {
	if len(s.indices) == 0 {
		return
	}
	var options ebiten.DrawTrianglesShaderOptions
	options.Images[0] = s.brush.source
	if s.brush.dash > 0 {
		options.Uniforms = map[string]any{"Dash": s.brush.dash}
	}
	if s.brush.shape != [4]float32{} {
		options.Uniforms = map[string]any{"Shape": s.brush.shape}
	}
	options.Blend = s.brush.blend
	s.image.DrawTrianglesShader32(s.vertices, s.indices, s.shaders[s.brush.shader], &options)
	s.vertices, s.indices = s.vertices[:0], s.indices[:0]
}

// read returns the blocks' pixels, one block after the other.
func (s *sheet) read() []byte {
	s.flush()
	s.image.ReadPixels(s.pixels)
	s.reads++
	return s.pixels
}

// endTick makes the tick's number of reads even. Ebiten swaps two command
// queues at each read, and frees the uploads only of the one that ends the
// tick, so after an odd number they pile up in the other.
func (s *sheet) endTick() {
	if s.reads%2 == 1 {
		s.spare.Fill(color.White)
		s.spare.ReadPixels(s.pixels[:4])
	}
	s.reads = 0
}
