package referee

import "math/bits"

// A tally counts how often each position of a line has stood. It is a hash table that is only ever
// added to or cut at its end, which makes it several times cheaper than a map.
type tally struct {
	// occurrences has one entry for the start and one after each step.
	occurrences []occurrence
	// slots holds one more than the index of the last occurrence of each position, or 0. It is at most half full.
	slots []int32
}

type occurrence struct {
	key uint64
	// count is which occurrence of its position this is, and previous the index of the one before, or -1.
	count, previous int32
}

func (t *tally) inUse() bool { return t.slots != nil }

// repeats reports that the last position has stood before.
func (t *tally) repeats() bool {
	return len(t.occurrences) > 0 && t.occurrences[len(t.occurrences)-1].count > 1
}

// slot returns the slot of a position, or the free one that it would take.
func (t *tally) slot(key uint64) *int32 {
	const spread = 0x9e3779b97f4a7c15 // A plugin's keys may be far from random.
	mask := uint64(len(t.slots) - 1)
	for at := key * spread >> bits.LeadingZeros64(mask); ; at = (at + 1) & mask {
		if slot := &t.slots[at]; *slot == 0 || t.occurrences[*slot-1].key == key {
			return slot
		}
	}
}

func (t *tally) add(key uint64) {
	if 2*len(t.occurrences) >= len(t.slots) {
		t.slots = make([]int32, max(4*len(t.slots), 2*firstRoom))
		for i, s := range t.occurrences {
			*t.slot(s.key) = int32(i + 1)
		}
	}
	slot := t.slot(key)
	now := occurrence{key: key, count: 1, previous: *slot - 1}
	if now.previous >= 0 {
		now.count += t.occurrences[now.previous].count
	}
	t.occurrences = push(t.occurrences, now)
	*slot = int32(len(t.occurrences))
}

// emptied returns the same memory without any position, unless it is too large to be worth clearing.
func (t *tally) emptied() tally {
	if len(t.slots) > 128*firstRoom {
		return tally{}
	}
	clear(t.slots)
	return tally{t.occurrences[:0], t.slots}
}

// cut keeps the first n occurrences.
func (t *tally) cut(n int) {
	for len(t.occurrences) > n {
		last := t.occurrences[len(t.occurrences)-1]
		*t.slot(last.key), t.occurrences = last.previous+1, t.occurrences[:len(t.occurrences)-1]
	}
}

// stood counts how often a position has stood.
func (t *tally) stood(key uint64) int {
	if slot := *t.slot(key); slot != 0 {
		return int(t.occurrences[slot-1].count)
	}
	return 0
}
