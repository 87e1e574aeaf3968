package llm

import "testing"

func TestEnumsAreReadInAnyCase(t *testing.T) {
	const schema = `{"properties": {"bugs": {"items": {"properties": {"severity": {"enum": ["low", "high"]}}}}}}`
	const want = `{"bugs":[{"id":9007199254740993,"note":"HIGH","severity":"high"},{"severity":"Dire"}]}`
	if got := foldEnums([]byte(`{"bugs": [{"severity": " High", "note": "HIGH", "id": 9007199254740993}, {"severity": "Dire"}]}`), []byte(schema)); string(got) != want {
		t.Errorf("got %s", got)
	}
}
