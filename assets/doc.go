// Package assets holds the art and text that are built into the program. It
// imports no other package of the project, so that every one of them may read it.
package assets
