// Package link runs a renderer in a process of its own, and keeps it running.
//
// The app holds a [Link] and the renderer an [App]. Frames travel as gob
// messages over the renderer's standard input and output, and pictures come
// back through a memory-mapped file. The renderer owns no state, so one that
// dies or hangs is replaced and asked for the same frame again.
package link
