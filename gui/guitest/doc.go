// Package guitest drives the real program in a real window, as a user would.
//
// The test binary starts itself again as the program, on a private desktop, with
// a probe that only reads: it reports the words in the windows and where they
// are. All input comes through the X server. The program has no hook for any of it.
//
//	func TestMain(m *testing.M) { guitest.Main(m, main) }
//
//	func TestEndingATurn(t *testing.T) {
//		app := guitest.NewComputer(t).Launch("--sample", "glyos")
//		app.Click("End turn")
//		app.See("Drag Decker to move")
//		app.Quit()
//	}
//
// Whatever looks for something waits for it, and on failure prints what the
// windows showed. Whatever gives input returns once the program has handled it.
package guitest
