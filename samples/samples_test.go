package samples

import (
	"testing"

	"github.com/ghostloop/ghostloop/internal/archive"
	"github.com/ghostloop/ghostloop/internal/fault"
	"github.com/ghostloop/ghostloop/study"
)

func TestSamplesAreWholeStudies(t *testing.T) {
	dir := t.TempDir()
	// The café comes twice, as when the demo is run again.
	for _, name := range []string{"cafe", "shop", "cafe"} {
		file, err := Write(dir, name)
		if err != nil {
			t.Fatal(err)
		}
		s, err := study.Load(file)
		if err == nil {
			s, err = s.Resolve(study.Defaults{})
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, v := range s.Variants {
			if tree, err := archive.Read(v.App); err != nil || tree["src/main.tsx"] == nil {
				t.Errorf("%s holds no app: %v", v.App, err)
			}
		}
	}
}

func TestUnknownSample(t *testing.T) {
	if _, err := Write(t.TempDir(), "../cafe"); fault.KindOf(err) != fault.BadInput {
		t.Errorf("got %v", err)
	}
}
