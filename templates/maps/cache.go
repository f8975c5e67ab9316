package maps

import (
	"container/list"
	"sync"
)

// A cache keeps the values used last, up to a number of bytes. A key must say all
// that its value is made from, so that no picture depends on an earlier one.
type cache[V interface{ bytes() int }] struct {
	limit int

	mu      sync.Mutex
	entries map[string]*list.Element
	byUse   list.List // of *cached[V], the last used first
	held    int
}

type cached[V any] struct {
	key   string
	value func() V
	// bytes is 0 until the value has been made.
	bytes int
}

// entryBytes is about what a cache spends to keep track of a value.
const entryBytes = 320

// get makes a missing value outside the lock, so only those who want the same one wait.
func (c *cache[V]) get(key []byte, create func() V) V {
	c.mu.Lock()
	element := c.entries[string(key)]
	if element == nil {
		element = c.add(string(key), create)
	}
	c.byUse.MoveToFront(element)
	c.mu.Unlock()
	return element.Value.(*cached[V]).value()
}

func (c *cache[V]) add(key string, create func() V) *list.Element {
	entry := &cached[V]{key: key}
	element := c.byUse.PushFront(entry)
	entry.value = sync.OnceValue(func() V {
		value := create()
		c.charge(element, entryBytes+len(key)+value.bytes())
		return value
	})
	if c.entries == nil {
		c.entries = map[string]*list.Element{}
	}
	c.entries[key] = element
	return element
}

func (c *cache[V]) charge(element *list.Element, bytes int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry := element.Value.(*cached[V])
	if c.entries[entry.key] != element {
		return // It was dropped while it was being made.
	}
	entry.bytes, c.held = bytes, c.held+bytes
	if bytes > c.limit {
		c.drop(element)
	}
	for c.held > c.limit {
		c.drop(c.byUse.Back())
	}
}

func (c *cache[V]) drop(element *list.Element) {
	entry := c.byUse.Remove(element).(*cached[V])
	delete(c.entries, entry.key)
	c.held -= entry.bytes
}
