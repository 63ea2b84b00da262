package render

import (
	"embed"
	"fmt"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

//go:embed shaders/*.kage
var shaderFiles embed.FS

// shaderPrelude starts every shader. inBlock gives the middle of a pixel within
// its block, which is the same wherever on the sheet the block lies. fromHex
// gives how far a point is from a pointy hex's middle, towards the nearest side.
const shaderPrelude = `//kage:unit pixels
package main

func inBlock(dst vec4) vec2 {
	return mod(floor(dst.xy-imageDstOrigin()), %d) + 0.5
}

func fromHex(at vec2) float {
	at = abs(at)
	return max(at.x, 0.5*at.x+0.8660254*at.y)
}

%s`

// compileShaders returns every shader, by the name of its file.
func compileShaders() (map[string]*ebiten.Shader, error) {
	files, err := shaderFiles.ReadDir("shaders")
	if err != nil {
		return nil, err
	}
	shaders := map[string]*ebiten.Shader{}
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".kage")
		source, err := shaderFiles.ReadFile("shaders/" + file.Name())
		if err == nil {
			shaders[name], err = ebiten.NewShader(fmt.Appendf(nil, shaderPrelude, blockSide, source))
		}
		if err != nil {
			return nil, fmt.Errorf("compiling the %s shader: %w", name, err)
		}
	}
	return shaders, nil
}
