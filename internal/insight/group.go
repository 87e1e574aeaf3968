package insight

import (
	"cmp"
	"slices"
)

// groupBy splits items by key. Groups keep the order in which they first appear, which keeps every result deterministic.
func groupBy[T any, K comparable](items []T, key func(T) K) [][]T {
	var groups [][]T
	index := map[K]int{}
	for _, item := range items {
		k := key(item)
		i, ok := index[k]
		if !ok {
			i, index[k] = len(groups), len(groups)
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], item)
	}
	return groups
}

// largestFirst is groupBy in order of size.
func largestFirst[T any, K comparable](items []T, key func(T) K) [][]T {
	groups := groupBy(items, key)
	slices.SortStableFunc(groups, func(a, b []T) int { return cmp.Compare(len(b), len(a)) })
	return groups
}

// distinct returns the items' values that are not zero, the commonest first.
func distinct[T any, K comparable](items []T, value func(T) K) []K {
	var values []K
	var zero K
	for _, group := range largestFirst(items, value) {
		if v := value(group[0]); v != zero {
			values = append(values, v)
		}
	}
	return values
}

// commonest returns the first of distinct, or zero.
func commonest[T any, K comparable](items []T, value func(T) K) K {
	return cmp.Or(distinct(items, value)...)
}

func filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// remember computes a key's value the first time only.
func remember[K comparable, V any](memory map[K]V, key K, compute func() V) V {
	value, known := memory[key]
	if !known {
		value = compute()
		memory[key] = value
	}
	return value
}
