package picture

import (
	"errors"
	"image/png"
	"io/fs"

	"github.com/jsummers/gobmp"
	"github.com/kovidgoyal/imaging/jpeg"
)

const (
	useSupported  = "Use a " + Names + " file."
	saveSupported = "Save it again as a PNG or JPEG file."
	notPicture    = "is not a picture. " + useSupported
	damaged       = "is damaged or incomplete. Download or export it again."
)

// IsNoPicture reports whether an error says that a file is of no format that is known here.
func IsNoPicture(err error) bool {
	r, ok := errors.AsType[refusal](err)
	return ok && r.reason == notPicture
}

// refusal says in whole sentences why a file cannot be used and what to do.
type refusal struct {
	name, reason string
	cause        error
}

func (r refusal) Error() string { return r.name + " " + r.reason }
func (r refusal) Unwrap() error { return r.cause }

func refuse(name, reason string) error { return refusal{name: name, reason: reason} }

func unreadable(name string, cause error) error {
	switch {
	case errors.Is(cause, fs.ErrNotExist):
		return refusal{name, "was not found. It may have been moved or renamed.", cause}
	case errors.Is(cause, fs.ErrPermission):
		return refusal{name, "cannot be opened: you do not have permission to read it.", cause}
	}
	return refusal{name, "cannot be read (" + cause.Error() + ").", cause}
}

func undecodable(name string, cause error) error {
	if errors.As(cause, new(jpeg.UnsupportedError)) || errors.As(cause, new(png.UnsupportedError)) || errors.As(cause, new(gobmp.UnsupportedError)) {
		return refusal{name, "is stored in an unusual way that Tablelight cannot read. " + saveSupported, cause}
	}
	return refusal{name, damaged, cause}
}
