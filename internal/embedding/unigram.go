package embedding

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

const (
	unigramStart, unigramEnd, unigramUnknown = 0, 2, 3
	// longestPiece is in characters.
	longestPiece = 16
	// unknownScore is below that of any piece.
	unknownScore = -30
)

// unigram is SentencePiece's tokenizer, which cuts each word into its likeliest pieces.
type unigram map[string]piece

type piece struct {
	id    int32
	score float64
}

// scoredText is a vocabulary entry, which the file has as [text, score].
type scoredText struct {
	text  string
	score float64
}

func (s *scoredText) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, &[2]any{&s.text, &s.score})
}

func readUnigram(path string) (tokenizer, error) {
	entries, err := readVocabulary[[]scoredText](path)
	u := make(unigram, len(entries))
	for id, entry := range entries {
		if id > unigramUnknown {
			u[entry.text] = piece{int32(id), entry.score}
		}
	}
	return u.tokenize, err
}

func (u unigram) tokenize(text string) []int32 {
	ids := []int32{unigramStart}
	for word := range strings.FieldsSeq(strings.Map(dropInvisible, norm.NFKC.String(text))) {
		letters := []rune("▁" + word)
		if ids = append(ids, u.pieces(letters[:min(len(letters), maxTokens*longestPiece)])...); len(ids) >= maxTokens {
			break
		}
	}
	return append(ids[:min(len(ids), maxTokens-1)], unigramEnd)
}

// dropInvisible is what SentencePiece's normaliser does beyond NFKC.
func dropInvisible(r rune) rune {
	switch {
	case unicode.IsSpace(r) || r >= 0x200B && r <= 0x200F || r == '▁' || r == 0xFEFF || r == unicode.ReplacementChar:
		return ' '
	case unicode.IsControl(r):
		return -1
	}
	return r
}

// pieces finds the best cut by dynamic programming. A run of unknown characters is one token.
func (u unigram) pieces(word []rune) []int32 {
	type cut struct {
		piece
		start int
	}
	best := make([]cut, len(word)+1)
	for end := 1; end <= len(word); end++ {
		best[end].score = math.Inf(-1)
		for start := max(0, end-longestPiece); start < end; start++ {
			p, known := u[string(word[start:end])]
			if !known && start < end-1 {
				continue
			}
			if !known {
				p = piece{unigramUnknown, unknownScore}
			}
			if p.score += best[start].score; p.score > best[end].score {
				best[end] = cut{p, start}
			}
		}
	}
	var ids []int32
	for end := len(word); end > 0; end = best[end].start {
		if id := best[end].id; id != unigramUnknown || len(ids) == 0 || ids[len(ids)-1] != id {
			ids = append(ids, id)
		}
	}
	slices.Reverse(ids)
	return ids
}
