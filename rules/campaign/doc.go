// Package campaign holds a campaign's records and the commands that change them.
//
// [State.Do] turns a [Command] into a [Change]: the records that it touched,
// before and after, and its wording for each audience. Undo and redo write
// those records back with [State.Write], so no command has undo code. Whatever
// shows a campaign reads a [View].
//
// A State and its views belong to one goroutine.
package campaign
