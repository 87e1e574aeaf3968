package embedding

// Model is a sentence model of the sentence-transformers project (Apache-2.0), pinned to one revision.
type Model struct {
	Name                string
	revision            string
	layers              int
	vocabulary, weights file
	readTokenizer       func(path string) (tokenizer, error)
}

type file struct {
	name   string
	size   int64
	sha256 string
}

// English is the smaller and quicker model.
func English() Model {
	return Model{
		Name:          "all-MiniLM-L6-v2",
		revision:      "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
		layers:        6,
		vocabulary:    file{"tokenizer.json", 466247, "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037"},
		weights:       file{"model.safetensors", 90868376, "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db"},
		readTokenizer: readWordPiece,
	}
}

// Multilingual puts some fifty languages in one space, so a goal in one finds a label in another.
func Multilingual() Model {
	return Model{
		Name:          "paraphrase-multilingual-MiniLM-L12-v2",
		revision:      "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
		layers:        12,
		vocabulary:    file{"tokenizer.json", 9081518, "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8"},
		weights:       file{"model.safetensors", 470641600, "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"},
		readTokenizer: readUnigram,
	}
}
