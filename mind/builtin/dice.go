package builtin

// dice is a user's seed. Each draw is keyed by what it is for and never by its turn, so that two trials with one
// seed differ only where their screens do.
type dice uint64

// roll is uniform on [0, 1).
func (d dice) roll(keys ...string) float64 {
	h := scramble(uint64(d))
	for _, key := range keys {
		for i := range len(key) {
			h = (h ^ uint64(key[i])) * 0x100000001b3
		}
		h = scramble(h)
	}
	return float64(h>>11) / (1 << 53)
}

// sway is triangular on (-1, 1). It is bounded so that noise never overturns a clear choice.
func (d dice) sway(purpose, key string) float64 {
	return d.roll(purpose, key, "up") - d.roll(purpose, key, "down")
}

// scramble is SplitMix64's finaliser.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
