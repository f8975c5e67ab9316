package adjudicator

// A Board is the ground, as a map needs it.
type Board struct {
	Columns int `json:"columns"`
	Rows    int `json:"rows"`
	// Terrain runs row by row from the north-west corner.
	Terrain []Terrain        `json:"terrain"`
	Hills   []Place          `json:"hills,omitempty"`
	Edges   []Edge           `json:"edges,omitempty"`
	Names   map[Place]string `json:"names,omitempty"`
}

// Terrain is what covers a cell.
type Terrain string

// The kinds of terrain.
const (
	Clear   Terrain = "clear"
	Woods   Terrain = "woods"
	Village Terrain = "village"
	Chateau Terrain = "chateau"
	Pond    Terrain = "pond"
)

// An Edge is a feature between two adjacent cells. A ridge's low side is From.
type Edge struct {
	Feature Feature `json:"feature"`
	From    Place   `json:"from"`
	To      Place   `json:"to"`
}

// Feature is what runs along or across an edge.
type Feature string

// The features of edges.
const (
	Road   Feature = "road"
	Stream Feature = "stream"
	Bridge Feature = "bridge"
	Ridge  Feature = "ridge"
)
