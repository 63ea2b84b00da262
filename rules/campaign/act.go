package campaign

import (
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

const pausedKind Kind = "paused action"

// Input is what people bring to an action.
type Input struct {
	Faces   []int    // typed dice in the order rolled; dice.Blank is rolled
	Choices []string // decisions in the order asked
	// OwnDice lists the sides that roll real dice. When Faces run out at one
	// of their rolls, the action pauses.
	OwnDice []rules.Side
	// Ask pauses at a decision that Choices leave open, instead of taking its default.
	Ask bool
}

// Act has a character take an action.
type Act struct {
	Scene ID
	Call  rules.Call
	Input
}

func (c Act) apply(tx *tx) error {
	return tx.play(Paused{Scene: c.Scene, Call: c.Call}, c.Input)
}

// Resume goes on with a paused action.
type Resume struct {
	Paused ID
	Input
}

func (c Resume) apply(tx *tx) error {
	p, err := tx.paused.get(c.Paused)
	if err != nil {
		return err
	}
	tx.resumed, tx.overridden = p.ID, p.Overridden
	return tx.play(p, c.Input)
}

// Abandon drops a paused action that undo no longer reaches. The log says so, since its dice have been seen.
type Abandon struct{ Paused ID }

func (c Abandon) apply(tx *tx) error {
	p, err := tx.paused.get(c.Paused)
	if err != nil {
		return err
	}
	b, err := tx.bind(GM, p.Scene, p.Call)
	if err != nil {
		return err
	}
	tx.paused.remove(tx, p.ID)
	tx.logAction(p.Scene, tx.involved(b), Entry{Title: "Taken back: " + b.action.Brief().Title})
	return nil
}

func (tx *tx) play(p Paused, in Input) error {
	b, err := tx.bind(GM, p.Scene, p.Call)
	if err != nil {
		return err
	}
	// An action that has begun goes on to its end, whatever the rules would say of beginning it now.
	if advice := b.advice(); p.ID == 0 || !rules.IsRefusal(advice) {
		if err := tx.heed(advice); err != nil {
			return err
		}
	}
	run, err := rules.Play(b.action.Resolve, rules.Script{
		Given: p.Answers, Faces: in.Faces, Choices: in.Choices, Ask: in.Ask, Random: tx.random,
		OwnDice: func(c *rules.Character) bool { return slices.Contains(in.OwnDice, c.Side) },
	})
	if err != nil {
		return err
	}
	entry, involved := Entry{Title: b.action.Brief().Title, Throws: run.Throws}, tx.involved(b)

	if run.Paused() {
		if p.ID == 0 {
			p.ID = tx.newID()
		}
		p.Answers, p.Overridden = run.Answers, tx.overridden
		tx.paused.put(tx, p.ID, p)
		entry.Lines = []rules.Line{waitingFor(run)}
	} else {
		var story rules.Story
		way := b.way()
		if way == nil && b.actor.At != nil {
			way = space.Path{*b.actor.At}
		}
		if p.Call.Drop != nil && b.actor.At != nil && run.Outcome.Result == rules.Success {
			b.actor.At = p.Call.Drop
		}
		run.Outcome.Apply(&story)
		if len(way) == 1 && way[0] != *b.actor.At { // the rules chose the way
			way = append(way, tx.detour(p.Scene, way[0], *b.actor.At, 0)...)
		}
		if len(way) > 1 && way[len(way)-1] == *b.actor.At {
			tx.travel(p.Scene, b.actor.ID, way)
		}
		entry.Lines, tx.Floats = story.Lines, story.Floats
		if tx.keep(p.Scene, b.world); run.Outcome.Brings != nil {
			if err := tx.bring(p.Scene, *run.Outcome.Brings, b.actor); err != nil {
				return err
			}
		}
		tx.paused.remove(tx, p.ID)
		tx.last.put(tx, only, Last{run.Outcome.Total, run.Outcome.Result})
	}
	tx.logAction(p.Scene, involved, entry)
	return nil
}

func waitingFor(run rules.Run) rules.Line {
	if q := run.Question; q != nil {
		return rules.Line{Text: "Waiting for " + q.Who.Name + " to decide", Tone: rules.Caution, About: q.Who.ID}
	}
	who := run.Rolls[0].Who
	return rules.Line{Text: "Waiting for " + who.Name + " to roll", Tone: rules.Caution, About: who.ID}
}

// dropStalePauses removes paused actions that have lost their scene, actor or target.
func (tx *tx) dropStalePauses() {
	for _, id := range tx.paused.ids() {
		p := tx.paused.rows[id]
		_, hasScene := tx.scenes.rows[p.Scene]
		b, err := tx.bind(GM, p.Scene, p.Call)
		if err == nil {
			err = b.action.Check()
		}
		if !hasScene || err != nil && !rules.IsRefusal(err) {
			tx.paused.remove(tx, id)
		}
	}
}

// renameInPauses keeps paused actions pointing at a character whose name changes.
func (tx *tx) renameInPauses(from, to string) {
	for _, id := range tx.paused.ids() {
		p := tx.paused.rows[id]
		for _, arg := range p.Call.Args {
			if rules.NameKey(arg.Value) == rules.NameKey(from) {
				p.Call = p.Call.With(arg.Key, to)
			}
		}
		tx.paused.put(tx, id, p)
	}
}
