package clubfile

// The limits on one file. A club with more imports it in parts.
const (
	MostKilobytes = 2000
	MostMembers   = 10_000
	MostResults   = 10_000
	// MostCells counts every separator of any kind, as one byte can make a cell of eighty.
	MostCells = 500_000
	// MostTitles is for the different spellings in a results' file.
	MostTitles = 500
	// LongestCell is in characters, and is for the columns that are read.
	LongestCell = 300
)
