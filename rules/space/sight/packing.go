package sight

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"sync"
)

// packers are kept because a new one takes far longer than a mask does.
var packers = sync.Pool{New: func() any {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // only a bad level fails
	return w
}}

// MarshalJSON writes the steps from each place to the next as varints, deflated and in base 64.
func (m Mask) MarshalJSON() ([]byte, error) {
	var steps []byte
	var last Dot
	for _, d := range m {
		steps, last = binary.AppendVarint(steps, int64(d-last)), d
	}
	var packed bytes.Buffer
	w := packers.Get().(*flate.Writer)
	defer packers.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(steps) // a buffer takes everything
	_ = w.Close()
	return json.Marshal(packed.Bytes())
}

var errDamaged = errors.New("its fog is damaged")

// UnmarshalJSON implements json.Unmarshaler.
func (m *Mask) UnmarshalJSON(text []byte) error {
	var packed []byte
	if err := json.Unmarshal(text, &packed); err != nil {
		return err
	}
	steps, err := io.ReadAll(flate.NewReader(bytes.NewReader(packed)))
	var read Mask
	for last := Dot(0); len(steps) > 0; {
		step, n := binary.Varint(steps)
		next := last + Dot(step)
		if n <= 0 || len(read) > 0 && next <= last || len(read)%2 == 1 && next.Row() != last.Row() {
			return errDamaged
		}
		read, last, steps = append(read, next), next, steps[n:]
	}
	if err != nil || len(read)%2 == 1 {
		return errDamaged
	}
	*m = read
	return nil
}
