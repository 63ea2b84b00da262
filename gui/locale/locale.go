// Package locale is imported to keep Fyne from logging an error at every
// start under the C.UTF-8 locale, subcommands included.
//
// Fyne reads the locale while its packages initialise. Go initialises packages
// in the order of their paths as their imports become ready, and Fyne's waits
// for text/template, so this one runs first as long as it imports next to nothing.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(locale, "C.") && os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANGUAGE", "en") // fails only for a malformed name
	}
}
