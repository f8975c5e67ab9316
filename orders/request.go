package orders

// Pause plays its set without ending the turn.
type Pause struct{}

// Preview shows what its set would do, and plays nothing.
type Preview struct{}

// Status asks for the present position.
type Status struct{}

// Help asks how to play.
type Help struct{}

// Resign gives up the game, once confirmed.
type Resign struct{}

// OK answers a letter that asks for confirmation.
type OK struct{}

// Alone answers such a letter too. It plays what the player last wrote, with nothing that the judge has added.
type Alone struct{}

// Say passes a line of text to the opponent.
type Say struct{ Text string }

// One mail's chat is bounded, so that the letter that carries it stays small.
const (
	MostSayLines = 20
	LongestSay   = 1500 // characters
	LongestChat  = 5000 // characters in all
)

// A Layer is something that a map can be shaded by.
type Layer string

// The layers.
const (
	SupplyLayer    Layer = "supply"
	CommandLayer   Layer = "command"
	ZOCLayer       Layer = "zoc"
	DetectionLayer Layer = "detection"
	ReachLayer     Layer = "reach"
)

// Map asks for the position with a layer on it. Only ReachLayer has a Unit.
type Map struct {
	Layer Layer
	Unit  Name
}

func (o Map) String() string { return spell("map", string(o.Layer), string(o.Unit)) }

// map = "map" ( "supply" | "command" | "zoc" | "detection" | "reach" name )
func (p *Parser) mapRequest() Order {
	o := Map{Layer: Layer(p.next())}
	switch o.Layer {
	case SupplyLayer, CommandLayer, ZOCLayer, DetectionLayer:
	case ReachLayer:
		o.Unit = p.WantName()
	default:
		p.expected("orders:a-layer")
	}
	return o
}

func (Pause) String() string   { return "pause" }
func (Preview) String() string { return "preview" }
func (Status) String() string  { return "status" }
func (Help) String() string    { return "help" }
func (Resign) String() string  { return "resign" }
func (OK) String() string      { return "ok" }
func (Alone) String() string   { return "alone" }
func (o Say) String() string   { return "say " + o.Text }
