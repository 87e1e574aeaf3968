package embedding

import (
	"encoding/json"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// longestWord is the length in characters past which a word is unknown.
const longestWord = 100

// readVocabulary returns the vocabulary in a tokenizer.json.
func readVocabulary[V any](path string) (V, error) {
	var parsed struct{ Model struct{ Vocab V } }
	content, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(content, &parsed)
	}
	return parsed.Model.Vocab, err
}

// wordPiece is BERT's uncased tokenizer: the ids of word beginnings, and of continuations marked "##".
type wordPiece map[string]int32

func readWordPiece(path string) (tokenizer, error) {
	vocabulary, err := readVocabulary[wordPiece](path)
	return vocabulary.tokenize, err
}

func (w wordPiece) tokenize(text string) []int32 {
	ids := []int32{w["[CLS]"]}
	for word := range strings.FieldsSeq(separate(text)) {
		if ids = append(ids, w.pieces(word)...); len(ids) >= maxTokens {
			break
		}
	}
	return append(ids[:min(len(ids), maxTokens-1)], w["[SEP]"])
}

// pieces takes the longest known piece each time.
func (w wordPiece) pieces(word string) []int32 {
	if utf8.RuneCountInString(word) > longestWord {
		return []int32{w["[UNK]"]}
	}
	var ids []int32
	for mark := ""; word != ""; mark = "##" {
		end := len(word)
		for end > 0 && w[mark+word[:end]] == 0 {
			end--
		}
		if end == 0 {
			return []int32{w["[UNK]"]}
		}
		ids, word = append(ids, w[mark+word[:end]]), word[end:]
	}
	return ids
}

// separate lowers the case, drops accents and control characters, and puts spaces around punctuation and ideographs.
func separate(text string) string {
	var out strings.Builder
	for _, r := range norm.NFD.String(text) {
		switch {
		case r == '\t' || r == '\n' || r == '\r':
			out.WriteByte(' ')
		case r == utf8.RuneError || unicode.In(r, unicode.Mn, unicode.Cc, unicode.Cf, unicode.Co):
		case unicode.IsPunct(r) || r < utf8.RuneSelf && unicode.IsSymbol(r) || unicode.Is(unicode.Unified_Ideograph, r):
			out.WriteString(" " + string(r) + " ")
		default:
			out.WriteRune(unicode.ToLower(r))
		}
	}
	return out.String()
}
