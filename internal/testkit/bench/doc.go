// Package bench holds the benchmarks that take a whole judge. docs/performance.md
// gives their figures.
package bench
