package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"
	"slices"

	"tablelight/rules"
	"tablelight/rules/space"
)

// Keys of a prop's fields, beside NameField, WidthField and HiddenField.
const (
	AtField     = "at"
	AngleField  = "angle"
	OrderField  = "order"
	LockedField = "locked"
)

// Values of OrderField.
const (
	Front = "front"
	Back  = "back"
)

// Limits of props.
const (
	MostProps     = 500 // on a scene
	NarrowestProp = 0.1
)

// Prop is a picture that lies on a scene, over its map.
type Prop struct {
	ID      ID          `json:"-"`
	Scene   ID          `json:"scene"`
	Name    string      `json:"name"`
	Picture string      `json:"picture"` // its hash
	Pixels  image.Point `json:"pixels"`
	Pose
	Order  int  `json:"order,omitempty"` // a higher one lies on top
	Locked bool `json:"locked,omitempty"`
	Hidden bool `json:"hidden,omitempty"`
}

// Pose is how a prop lies. It keeps its picture's proportions.
type Pose struct {
	At    space.Point `json:"at"` // its middle
	Width float64     `json:"width"`
	Angle float64     `json:"angle,omitempty"` // degrees clockwise, from 0 to under 360
}

func (p Prop) place() (scene, id ID) { return p.Scene, p.ID }

func (p Prop) carried(t space.Transform) Prop {
	p.Pose = Pose{t.Point(p.At), p.Width * t.Scale, bearing(p.Angle + 90*float64(t.Turns))}
	return p
}

func bearing(degrees float64) float64 { return math.Mod(math.Mod(degrees, 360)+360, 360) }

// Map is the prop's picture as it would lie unturned.
func (p Prop) Map() Map {
	m := Map{Picture: p.Picture, Pixels: p.Pixels, Width: p.Width}
	m.At = p.At.Sub(m.Cells().Mul(0.5))
	return m
}

// Corners returns the picture's own top left corner, and the others clockwise.
func (p Prop) Corners() (corners [4]space.Point) {
	for i := range corners {
		corners[i] = p.Map().Area().At(space.Point{}.Turned(i)).About(p.At, p.Angle)
	}
	return corners
}

// Bounds is the upright rectangle around the prop.
func (p Prop) Bounds() space.Rect { return p.Map().Area().Swept(p.Angle) }

// Covers reports whether a point is on the prop.
func (p Prop) Covers(at space.Point) bool { return p.Map().Area().Contains(at.About(p.At, -p.Angle)) }

// stack returns a scene's props from the bottom up.
func (s *State) stack(scene ID) []Prop {
	props := s.props.on(scene)
	slices.SortStableFunc(props, func(a, b Prop) int { return cmp.Compare(a.Order, b.Order) })
	return props
}

// Props returns the scene's props from the bottom up. The players get only the
// pictures of those that are not hidden and lie where they have seen.
func (v *View) Props() []Prop {
	props := v.state.stack(v.Scene.ID)
	if v.Audience == GM {
		return props
	}
	var seen []Prop
	for _, p := range props {
		if !p.Hidden && v.Knows(p.Bounds()) && !v.onUnknownHex(p.At) {
			seen = append(seen, Prop{Picture: p.Picture, Pixels: p.Pixels, Pose: p.Pose})
		}
	}
	return seen
}

func (v *View) onUnknownHex(at space.Point) bool {
	if v.Land == nil {
		return false
	}
	h, ok := v.Hex(v.Scene.Grid.Hex(at))
	return ok && !h.Known
}

// PropNamed returns one of the scene's props, which only the GM knows by name.
func (v *View) PropNamed(name string) (Prop, error) {
	if p, ok := v.state.propNamed(v.Scene.ID, name); ok && v.Audience == GM {
		return p, nil
	}
	return Prop{}, fmt.Errorf("this scene has no prop called %q", name)
}

func (s *State) propNamed(scene ID, name string) (Prop, bool) {
	key := rules.NameKey(name)
	for _, p := range s.props.on(scene) {
		if rules.NameKey(p.Name) == key {
			return p, true
		}
	}
	return Prop{}, false
}

// PropFields returns the settings of a prop.
func (v *View) PropFields(p Prop) []rules.Field { return p.fields(v.state) }

func (p *Prop) fields(s *State) []rules.Field {
	measure, _ := s.measure(s.scenes.rows[p.Scene])
	at, order := space.Path{p.At}, ""
	return []rules.Field{
		nameField(&p.Name),
		measure.Unit.Field(WidthField, "Width in "+measure.Unit.Plural, &p.Width, NarrowestProp, WidestMap),
		rules.Length(AngleField, "Angle in degrees", &p.Angle, -360, 360).After(func() { p.Angle = bearing(p.Angle) }),
		rules.Switch(LockedField, "Locked", &p.Locked),
		rules.Switch(HiddenField, "Hidden from players", &p.Hidden),
		rules.Waypoints(AtField, "Place", &at).After(func() { p.At = at[0] }).As(rules.TypedKind),
		rules.Choice(OrderField, "Order", &order, rules.Option{Key: Front, Label: "Front"}, rules.Option{Key: Back, Label: "Back"}).
			After(func() { p.Order = s.outermost(*p, order == Front) }).As(rules.TypedKind),
	}
}

// outermost returns the Order that puts a prop over all others, or under them.
func (s *State) outermost(p Prop, front bool) int {
	order := p.Order
	for _, other := range s.props.on(p.Scene) {
		switch {
		case other.ID == p.ID:
		case front:
			order = max(order, other.Order+1)
		default:
			order = min(order, other.Order-1)
		}
	}
	return order
}

// AddProp lays a picture on top of a scene's props, as wide as its Map. A name that is taken gets a number.
type AddProp struct {
	Scene    ID
	Name     string
	Map      Map
	At       space.Point
	Settings []rules.Setting
}

func (cmd AddProp) apply(tx *tx) error {
	if _, err := tx.scenes.get(cmd.Scene); err != nil {
		return err
	}
	if cmd.Map.Picture == "" {
		return errors.New("a prop needs a picture")
	}
	return tx.addProp(Prop{
		Scene: cmd.Scene, Name: cmd.Name, Picture: cmd.Map.Picture, Pixels: cmd.Map.Pixels,
		Pose: Pose{At: cmd.At, Width: max(NarrowestProp, cmd.Map.Width)},
	}, cmd.Settings)
}

func (tx *tx) addProp(p Prop, settings []rules.Setting) error {
	if tx.props.count(p.Scene) >= MostProps {
		return fmt.Errorf("a scene holds at most %d props", MostProps)
	}
	taken := map[string]bool{}
	for _, other := range tx.props.on(p.Scene) {
		taken[rules.NameKey(other.Name)] = true
	}
	p.ID, p.Name = tx.newID(), freeName(p.Name, "Prop", func(name string) bool { return taken[rules.NameKey(name)] })
	p.Order, tx.Made = tx.outermost(p, true), []ID{p.ID}
	return tx.editProp("Add", p, settings)
}

// editProp saves a prop with some settings, and names the change by a verb.
func (tx *tx) editProp(verb string, p Prop, settings []rules.Setting) error {
	if err := assign(func() []rules.Field { return p.fields(tx.State) }, settings, strictly); err != nil {
		return err
	}
	if other, ok := tx.propNamed(p.Scene, p.Name); ok && other.ID != p.ID {
		return fmt.Errorf("this scene already has a prop called %s", p.Name)
	}
	if old := tx.props.rows[p.ID]; p.Locked && old.Pose != p.Pose {
		if err := tx.heedLock(old); err != nil {
			return err
		}
	}
	tx.props.save(tx, p)
	tx.label(false, "%s %s", verb, p.Name)
	return nil
}

func (tx *tx) heedLock(p Prop) error {
	if !p.Locked {
		return nil
	}
	return tx.heed(rules.Refuse("%s is locked; unlock it first", p.Name))
}

// EditProp sets fields of a prop. Moving, resizing or turning a locked one is refused.
type EditProp struct {
	Prop     ID
	Settings []rules.Setting
}

func (cmd EditProp) apply(tx *tx) error {
	p, err := tx.props.get(cmd.Prop)
	if err != nil {
		return err
	}
	return tx.editProp("Edit", p, cmd.Settings)
}

// PoseProp moves, resizes or turns a prop, as far as its limits allow.
type PoseProp struct {
	Prop ID
	Pose Pose
}

func (cmd PoseProp) apply(tx *tx) error {
	p, err := tx.props.get(cmd.Prop)
	if err != nil {
		return err
	}
	old, verb := p.Pose, "Move"
	p.Pose = Pose{space.Around(space.Point{}, space.Reach).Nearest(cmd.Pose.At), max(NarrowestProp, min(cmd.Pose.Width, WidestMap)), bearing(cmd.Pose.Angle)}
	if p.Width != old.Width {
		verb = "Resize"
	} else if p.Angle != old.Angle {
		verb = "Turn"
	}
	return tx.editProp(verb, p, nil)
}

// CopyProp lays an unlocked copy of a prop a cell further across and down.
type CopyProp struct{ Prop ID }

func (cmd CopyProp) apply(tx *tx) error {
	p, err := tx.props.get(cmd.Prop)
	if err != nil {
		return err
	}
	p.At, p.Locked = p.At.Add(tx.scenes.rows[p.Scene].Grid.Step(p.At, space.Pt(1, 1))), false
	return tx.addProp(p, nil)
}

// RemoveProp takes a prop off its scene. A locked one is refused.
type RemoveProp struct{ Prop ID }

func (cmd RemoveProp) apply(tx *tx) error {
	p, err := tx.props.get(cmd.Prop)
	if err != nil {
		return err
	}
	tx.props.remove(tx, p.ID)
	tx.label(false, "Remove %s", p.Name)
	return tx.heedLock(p)
}
