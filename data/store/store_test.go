package store

import (
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jmoiron/sqlx"

	"tablelight/rules/campaign"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func create(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Create(path, Header{Name: "Test", System: "glyos"}, []campaign.Record{{Kind: "scene", ID: 1, Body: []byte(`{}`)}})
	check(t, err)
	return s
}

// folder returns the content of each file in a folder.
func folder(t *testing.T, dir string) map[string][]byte {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	files := map[string][]byte{}
	for _, e := range entries {
		files[e.Name()], _ = os.ReadFile(filepath.Join(dir, e.Name())) // a folder has none
	}
	return files
}

func note(text string) campaign.Change {
	return campaign.Change{Edits: []campaign.Edit{{Kind: "scene", ID: 2, After: []byte(`"` + text + `"`)}}}
}

func TestAClosedCampaignIsOneFileWhateverItsPath(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "山田 Zoë #1?")
	check(t, os.Mkdir(dir, 0o755))
	path := filepath.Join(dir, "50%25.tablelight")
	s := create(t, path)
	check(t, s.Commit(note(`'); DROP TABLE records; --`)))
	check(t, s.Close())
	if files := folder(t, dir); len(files) != 1 || files["50%25.tablelight"] == nil {
		t.Errorf("the folder holds %d files", len(files))
	}
	s, err := Open(path)
	check(t, err)
	if records, err := s.Records(); err != nil || len(records) != 2 || !strings.Contains(string(records[1].Body), "DROP") {
		t.Errorf("the records are %v: %v", records, err)
	}
	check(t, s.Close())
}

func TestTheWrongFileIsNamedAndLeftAsItWas(t *testing.T) {
	write := func(content string) func(string) {
		return func(path string) { check(t, os.WriteFile(path, []byte(content), 0o644)) }
	}
	database := func(script string) func(string) {
		return func(path string) {
			db := sqlx.MustConnect("sqlite3", path)
			db.MustExec(script)
			check(t, db.Close())
		}
	}
	for name, c := range map[string]struct {
		make func(path string)
		want string
	}{
		"missing": {func(string) {}, "there is no file"},
		"empty":   {write(""), "is not a Tablelight campaign"},
		"text":    {write(strings.Repeat("my notes\n", 200)), "is not a Tablelight campaign"},
		"folder":  {func(path string) { check(t, os.Mkdir(path, 0o755)) }, "is not a Tablelight campaign"},
		"foreign": {database(`PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)`), "is not a Tablelight campaign"},
		"newer": {func(path string) {
			check(t, create(t, path).Close())
			database(`PRAGMA user_version = 99`)(path)
		}, "newer Tablelight"},
		"cut short": {func(path string) {
			check(t, create(t, path).Close())
			check(t, os.Truncate(path, 5000))
		}, "damaged or cut short"},
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "a.tablelight")
		c.make(path)
		before := folder(t, dir)
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "a.tablelight") {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
		if !maps.EqualFunc(before, folder(t, dir), bytes.Equal) {
			t.Errorf("%s: the folder changed", name)
		}
	}
}

func TestCreateReplacesNothingAndAnOpenCampaignIsLocked(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.tablelight")
	s := create(t, path)
	if _, err := Create(path, Header{}, nil); !os.IsExist(err) {
		t.Errorf("creating it again gives %v", err)
	}
	if _, err := Open(path); err == nil || !strings.Contains(err.Error(), "open in another Tablelight") {
		t.Errorf("opening it again gives %v", err)
	}
	check(t, s.Commit(note("still writable")))
	check(t, s.Close())
}

func TestAFullDiskRefusesTheWholeChange(t *testing.T) {
	s := create(t, filepath.Join(t.TempDir(), "a.tablelight"))
	s.db.MustExec(`PRAGMA max_page_count = 20`)
	if err := s.Commit(note(strings.Repeat("x", 30_000))); err == nil || !strings.Contains(err.Error(), "full") {
		t.Errorf("got %v", err)
	}
	records, err := s.Records()
	check(t, err)
	if reach, err := s.Reach(campaign.GM); len(records) != 1 || reach.CanUndo || err != nil {
		t.Errorf("%d records and %+v are left: %v", len(records), reach, err)
	}
	check(t, s.Commit(note("small")))
	check(t, s.Close())
}

func TestEveryCommitIsSyncedToTheDisk(t *testing.T) {
	s := create(t, filepath.Join(t.TempDir(), "a.tablelight"))
	for pragma, want := range map[string]string{"synchronous": "2", "journal_mode": "wal", "locking_mode": "exclusive"} {
		var got string
		if check(t, s.db.Get(&got, "PRAGMA "+pragma)); got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
	check(t, s.Close())
}

func TestACrashInTheMiddleOfACheckpointLosesNothing(t *testing.T) {
	const page = 4096
	dir := t.TempDir()
	path := filepath.Join(dir, "a.tablelight")
	s := create(t, path)
	check(t, s.SavePicture("map", make([]byte, 100*page)))
	crashed := folder(t, dir)
	check(t, s.Close())

	// A checkpoint writes the first page first, and that already counts the pages still to come.
	copy(crashed["a.tablelight"], folder(t, dir)["a.tablelight"][:page])
	for name, content := range crashed {
		check(t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
	}
	s, err := Open(path)
	check(t, err)
	if picture, err := s.Picture("map"); len(picture) != 100*page {
		t.Errorf("the picture has %d bytes: %v", len(picture), err)
	}
	check(t, s.Close())
}
