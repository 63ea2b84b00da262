package dice

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// Source decides what each die shows.
type Source interface {
	// Face returns a number from 1 to sides.
	Face(sides int) (int, error)
}

// Seeded returns a fair Source that always gives the same faces for the same
// seed. It is for one goroutine at a time.
func Seeded(seed uint64) Source {
	const stream = 0x9e3779b97f4a7c15
	return seeded{rand.New(rand.NewPCG(seed, stream))}
}

type seeded struct{ random *rand.Rand }

func (s seeded) Face(sides int) (int, error) {
	if sides < 1 {
		return 0, errNoSides
	}
	return s.random.IntN(sides) + 1, nil
}

// Blank stands in a list of faces for a die that was left to chance.
const Blank = 0

// ParseFaces reads faces separated by commas or spaces, such as "4,3" or "4 3".
// An empty place beside a comma is Blank, and empty text holds no faces.
func ParseFaces(text string) ([]int, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	var faces []int
	for place := range strings.SplitSeq(text, ",") {
		words := strings.Fields(place)
		if len(words) == 0 {
			faces = append(faces, Blank)
		}
		for _, word := range words {
			face, err := strconv.Atoi(word)
			if err != nil || face < 1 {
				return nil, fmt.Errorf("%q is not a face of a die: use whole numbers from 1, as in 4,3", word)
			}
			faces = append(faces, face)
		}
	}
	return faces, nil
}

// Typed is a Source of faces read from physical dice.
type Typed struct {
	Faces []int  // still to be given, in order
	Rest  Source // asked for each Blank and once Faces run out; if nil, that is an error
}

// Face takes the next of the typed faces.
func (t *Typed) Face(sides int) (int, error) {
	face := Blank
	if len(t.Faces) > 0 {
		face, t.Faces = t.Faces[0], t.Faces[1:]
	}
	switch {
	case face < 0 || face > sides:
		return 0, fmt.Errorf("a d%d cannot show %d", sides, face)
	case face != Blank:
		return face, nil
	case t.Rest == nil:
		return 0, fmt.Errorf("the face of a d%d is missing", sides)
	}
	return t.Rest.Face(sides)
}

// Surplus returns an error that names the typed faces that no die has used, or
// nil if there are none.
func (t *Typed) Surplus() error {
	var unused []string
	for _, face := range t.Faces {
		if face != Blank {
			unused = append(unused, strconv.Itoa(face))
		}
	}
	if len(unused) == 0 {
		return nil
	}
	return fmt.Errorf("more faces than dice: %s left over", strings.Join(unused, ", "))
}
