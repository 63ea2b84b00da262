package main

import (
	"errors"
	"image"
	"math"
	"time"
)

// sitting is one run of the program, from the moment that its board is drawn.
type sitting struct {
	*rig
	pid   int
	start time.Duration
	hero  image.Point // the middle of the selected mini, and of the board
}

// rest lets the program finish with what it has been given.
func (s *sitting) rest() error {
	_, err := lastChange(s.desktop.Screen, time.Second/2, func() {})
	return errors.Join(err, s.hand.err)
}

// orbit returns a point of a circle around the hero, which takes two seconds to go round.
func (s *sitting) orbit(step int) image.Point {
	const radius, stepsARadian = 150, 40
	sin, cos := math.Sincos(float64(step) / stepsARadian)
	return s.hero.Add(image.Pt(int(radius*cos), int(radius*sin)))
}

// panRate middle-drags in circles, and leaves the view as it was.
func (s *sitting) panRate() (float64, error) {
	s.hand.moveTo(s.orbit(0))
	s.hand.press(middleButton)
	rate := frameRate(s.desktop.Screen, s.hero, func(n int) { s.hand.moveTo(s.orbit(n)) })
	s.hand.moveTo(s.orbit(0))
	s.hand.release(middleButton)
	return rate, s.rest()
}

// wander middle-drags for a while, to every edge of the map.
func (s *sitting) wander(d time.Duration) error {
	const reachX, reachY = 400, 450
	s.hand.moveTo(s.hero)
	s.hand.press(middleButton)
	repeat(d, func(n int) {
		s.hand.moveTo(s.hero.Add(image.Pt(int(reachX*math.Sin(float64(n)/70)), int(reachY*math.Sin(float64(n)/110)))))
	})
	s.hand.release(middleButton)
	return s.hand.err
}

// cross middle-drags to and fro over all of a map, from the hero on.
func (s *sitting) cross(pixels image.Point) error {
	const stride, steps = 900, 40
	drag := func(by image.Point) {
		from := s.hero.Add(by.Div(2))
		s.hand.moveTo(from)
		s.hand.press(middleButton)
		repeat(steps*inputPeriod, func(n int) { s.hand.moveTo(from.Sub(by.Mul(n).Div(steps))) })
		s.hand.moveTo(from.Sub(by))
		s.hand.release(middleButton)
	}
	strides := pixels.Sub(image.Pt(mapPixels, mapPixels).Div(2)).Div(2 * stride)
	for row := range strides.Y + 1 {
		for range strides.X {
			drag(image.Pt(stride*(1-row%2*2), 0))
		}
		drag(image.Pt(0, stride))
	}
	return s.rest()
}

// swing goes from 0 up to top and back again, by one with each step.
func swing(step, top int) int {
	step %= 2 * top
	return min(step, 2*top-step)
}

// dragRate carries the hero to and fro across its hall, and puts it back.
func (s *sitting) dragRate() (float64, error) {
	const stride, steps = 4, 75
	lane := s.hero.Sub(image.Pt(0, 50))
	s.hand.moveTo(s.hero)
	s.hand.press(leftButton)
	rate := frameRate(s.desktop.Screen, lane, func(n int) { s.hand.moveTo(lane.Add(image.Pt(stride*(swing(n, steps)-steps/2), 0))) })
	s.hand.tap(escapeKey)
	s.hand.release(leftButton)
	return rate, s.rest()
}

// zoomRate wheels between a quarter of the map's size and its full size. The
// pointer moves too, or a notch in and a notch out would repeat a picture.
func (s *sitting) zoomRate() (float64, error) {
	const notches = 10
	rate := frameRate(s.desktop.Screen, s.hero, func(n int) {
		way := byte(wheelDown)
		if (n+notches/2)/notches%2 == 0 {
			way = wheelUp
		}
		s.hand.moveTo(s.orbit(n))
		s.hand.press(way)
		s.hand.release(way)
	})
	return rate, s.rest()
}

// turnDelay ends every turn of two rounds with its key. It returns the median
// milliseconds until the panels and the board have both finished changing.
func (s *sitting) turnDelay() (float64, error) {
	return s.delay(2*(len(party)+1), func() {}, func() { s.hand.tap('n') })
}

// returnDelay is the same for coming back from a blank scene.
func (s *sitting) returnDelay() (float64, error) {
	return s.delay(5, func() { s.hand.tap(controlKey, 'y') }, func() { s.hand.tap(controlKey, 'z') })
}

func (s *sitting) delay(times int, prepare, press func()) (float64, error) {
	var delays []float64
	for range times {
		prepare()
		if err := s.rest(); err != nil {
			return 0, err
		}
		var pressed time.Time
		shown, err := lastChange(s.desktop.Screen, time.Second, func() {
			pressed = time.Now()
			press()
		})
		if err != nil || shown.IsZero() {
			return 0, errors.Join(errors.New("the key changed nothing on the screen"), err, s.hand.err)
		}
		delays = append(delays, 1e3*shown.Sub(pressed).Seconds())
	}
	return median(delays), nil
}
