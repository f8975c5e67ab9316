package grid

// A queue keeps cells by cost, and those of one cost in the order in which they
// came. Costs are small whole numbers, so a bucket for each stands in for a heap.
type queue struct {
	entries []entry
	buckets []bucket
}

type entry struct {
	cell Cell
	next int32
}

// A bucket is a chain of entries.
type bucket struct{ first, last int32 }

const noEntry = -1

func (q *queue) clear() { q.entries, q.buckets = q.entries[:0], q.buckets[:0] }

func (q *queue) add(c Cell, cost int) {
	for len(q.buckets) <= cost {
		q.buckets = append(q.buckets, bucket{first: noEntry})
	}
	b, added := &q.buckets[cost], int32(len(q.entries))
	if b.first == noEntry {
		b.first = added
	} else {
		q.entries[b.last].next = added
	}
	b.last, q.entries = added, append(q.entries, entry{c, noEntry})
}
