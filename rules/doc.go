// Package rules is the contract between Tablelight and a game.
//
// A [System] declares its sheets as [Field] values, its actions as [Verb]
// values, its turn order as a [Referee] and its board overlays as [Zone]
// values. The window and the command line render those declarations and know
// no game.
//
// An [Action] is written once, as a pure function that puts every roll and
// decision to an [Asker]. [Play] answers with dice and people, and [Forecast]
// answers with every possibility, so the odds cannot disagree with the rules.
package rules
