// Package render draws frames with Ebiten, in a process of its own.
//
// Each layer turns its part of a frame into marks: small comparable values
// placed in scene pixels, which are the frame's pixels less the camera's offset.
// The scene is cut into square blocks, and a block is drawn and read back only
// when the hash of the marks that touch it changes. A pan moves no mark, so it
// draws just the blocks that come into view, and no layer has to know what
// changed.
//
// To add a layer, write a function that adds marks to a layout, and list it in
// layers. A new kind of mark needs a draw method, and perhaps a shader.
package render
