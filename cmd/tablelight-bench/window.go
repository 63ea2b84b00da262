package main

import (
	"errors"
	"fmt"
	"image"
	"log"
	"os"
	"path/filepath"
	"strings"
	"time"

	"tablelight/data"
	"tablelight/gui/guitest/desktop"
)

var screenSize = image.Pt(1920, 1080)

// measure is a row whose figure is taken from the running program.
type measure struct {
	work, peer, target, format string
	take                       func(*sitting) (float64, error)
}

// measures are taken in this order. Dragging needs the first view and turn, so ending turns and zooming come last.
var measures = []measure{
	{"Start to a usable board", "2.3 s", "1.1 s", "%.2f s", func(s *sitting) (float64, error) { return s.start.Seconds(), nil }},
	{"Idle, share of one core", "61%", "2%", "%.1f%%", func(s *sitting) (float64, error) { return load(s.pid, 5*time.Second) }},
	{"Memory at rest, PSS of all processes", "763 MiB", "380 MiB", "%.0f MiB", func(s *sitting) (float64, error) { return memory(s.pid) }},
	{"Panning", "17 fps", "50 fps", "%.0f fps", (*sitting).panRate},
	{"Dragging a mini that has sight", "16.5 fps", "45 fps", "%.0f fps", (*sitting).dragRate},
	{"A change shown: from the key for End turn to the last pixel", none, "50 ms", "%.0f ms", (*sitting).turnDelay},
	{"Zooming with the wheel", none, none, "%.0f fps", (*sitting).zoomRate},
}

func (s *sitting) memoryAfter(panning error) (float64, error) {
	if panning != nil {
		return 0, panning
	}
	return memory(s.pid)
}

// trial is some measures of one campaign.
type trial struct {
	setting
	once     bool
	measures []measure
}

var usualMap, hugeMap = image.Pt(mapPixels, mapPixels), image.Pt(12_000, 9_000)

var trials = []trial{
	{setting{pixels: usualMap}, false, measures},
	{setting{pixels: usualMap}, true, []measure{
		{"Memory after a minute of panning", none, "380 MiB", "%.0f MiB", func(s *sitting) (float64, error) { return s.memoryAfter(s.wander(time.Minute)) }},
	}},
	{setting{usualMap, true}, false, []measure{{"Panning with a torch on every mini", "1 fps", "45 fps", "%.0f fps", (*sitting).panRate}}},
	{setting{pixels: image.Pt(6144, 3456)}, false, []measure{
		{"Returning to a 6144x3456 map: from the key to the last pixel", none, "200 ms", "%.0f ms", (*sitting).returnDelay},
	}},
	{setting{pixels: hugeMap}, false, []measure{
		{"Panning a 12,000x9,000 map", none, "as above", "%.0f fps", (*sitting).panRate},
		{"Memory after crossing all of it", none, "450 MiB", "%.0f MiB", func(s *sitting) (float64, error) { return s.memoryAfter(s.cross(hugeMap)) }},
	}},
}

// rig is what every run of the program shares.
type rig struct {
	program  string
	dir      string
	desktop  *desktop.Desktop
	hand     *hand
	campaign []byte
}

func measureWindow(o options) (rows []row, err error) {
	r := &rig{program: o.program}
	if r.dir, err = os.MkdirTemp("", "tablelight-bench"); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(r.dir)) }()
	if r.desktop, err = desktop.Start(r.dir, desktop.Options{Size: screenSize, Maximised: true}); err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, r.desktop.Close()) }()
	if r.hand, err = newHand(r.desktop); err != nil {
		return nil, err
	}

	var made setting
	for _, t := range trials {
		if t.setting != made {
			log.Printf("Setting out %d minis on a map of %v", o.minis, t.pixels)
			if r.campaign, err = makeCampaign(r.desktop, r.dir, o, t.setting); err != nil {
				return nil, err
			}
			// Only the first start on a machine lists its fonts and compiles shaders, so one is left uncounted.
			if _, err := r.sit(nil); err != nil {
				return nil, err
			}
		}
		runs := o.runs
		if made = t.setting; t.once {
			runs = 1
		}
		more, err := r.medians(runs, t.measures...)
		if err != nil {
			return nil, err
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

func (r *rig) medians(runs int, measures ...measure) (rows []row, err error) {
	figures := make([][]float64, len(measures))
	for range runs {
		taken, err := r.sit(measures)
		if err != nil {
			return nil, err
		}
		var progress []string
		for i, figure := range taken {
			figures[i], progress = append(figures[i], figure), append(progress, fmt.Sprintf(measures[i].format, figure))
		}
		log.Print("One run: ", strings.Join(progress, ", "))
	}
	for i, m := range measures {
		rows = append(rows, row{m.work, m.peer, m.target, fmt.Sprintf(m.format, median(figures[i]))})
	}
	return rows, nil
}

// sit runs the program on a fresh copy of the campaign, and returns a figure for each measure.
func (r *rig) sit(measures []measure) (figures []float64, err error) {
	folder, err := os.MkdirTemp(r.dir, "run")
	if err != nil {
		return nil, err
	}
	file := filepath.Join(folder, "Bench"+data.Extension)
	if err := os.WriteFile(file, r.campaign, 0o600); err != nil {
		return nil, err
	}
	program := r.desktop.Command(r.program, file)
	program.Stderr = log.Writer()
	began := time.Now()
	if err := program.Start(); err != nil {
		return nil, err
	}
	s := &sitting{rig: r, pid: program.Process.Pid}
	defer func() {
		err = errors.Join(err, program.Process.Kill())
		_ = program.Wait() // it reports the signal
		err = errors.Join(err, s.rest())
	}()

	if err := s.awaitBoard(began); err != nil {
		return nil, err
	}
	for _, m := range measures {
		figure, err := m.take(s)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", m.work, err)
		}
		figures = append(figures, figure)
	}
	return figures, nil
}

// awaitBoard waits until the window has settled on a picture with the map in it. The start ends with that picture.
func (s *sitting) awaitBoard(began time.Time) error {
	const calm, patience, blur = 2 * time.Second, 30 * time.Second, 4
	for time.Since(began) < patience {
		looked := time.Now()
		settled, err := lastChange(s.desktop.Screen, calm, func() {})
		if err != nil {
			return err
		}
		marker := findMarker(s.desktop.Screen)
		if marker.Empty() {
			continue
		}
		if settled.IsZero() { // it was drawn while the marker was being looked for
			settled = looked
		}
		if off := marker.Dx() - markerPixels/2; max(off, -off) > blur {
			return fmt.Errorf("the map is not at half size: %d of its pixels take %d of the screen's", markerPixels, marker.Dx())
		}
		s.start, s.hero = settled.Sub(began), marker.Min.Add(marker.Max).Div(2)
		return nil
	}
	return errors.New("the program did not draw the map")
}
