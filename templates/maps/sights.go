package maps

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/adjudicator/lists"
)

// nearby is how many cells from an enemy a piece may be, and count as near it.
const nearby = 3

// A fight is a place that was attacked, struck or fired on, or is to be, and those attacked or fired from.
type fight struct {
	at   adjudicator.Place
	from []adjudicator.Place
}

// fights has each place once, and those under threat first.
func (s scene) fights() (fights []fight) {
	add := func(at adjudicator.Place, from ...adjudicator.Place) {
		n := slices.IndexFunc(fights, func(f fight) bool { return f.at == at })
		if n < 0 {
			n, fights = len(fights), append(fights, fight{at: at})
		}
		fights[n].from = append(fights[n].from, from...)
	}
	for _, t := range s.view.Threats {
		add(t.At, s.threatsFrom(t)...)
	}
	for _, e := range s.events {
		if isFightOrForecast(e) {
			add(e.At, s.attacksFrom(e)...)
		} else if e.Type == adjudicator.Fired {
			add(e.At, e.From)
		}
	}
	return fights
}

func (s scene) isThreatened(at adjudicator.Place) bool {
	return slices.ContainsFunc(s.view.Threats, func(t adjudicator.Threat) bool { return t.At == at })
}

// A post is a place that the reader holds, and the nearest enemies in sight of it.
type post struct {
	at       adjudicator.Place
	pieces   []adjudicator.Piece
	enemies  []adjudicator.Place
	distance int
}

// isReaders is true of every piece for one who only watches.
func (s scene) isReaders(u adjudicator.Piece) bool {
	return u.Side == s.view.For || s.view.Own() == nil
}

// posts has those nearest to the enemy first.
func (s scene) posts() (posts []post) {
	places := s.stacks.places()
	for _, at := range places {
		p := post{at: at, pieces: s.shownAt(at), distance: math.MaxInt}
		if !s.isReaders(p.pieces[0]) {
			continue
		}
		for _, other := range places {
			if s.stacks[other][0].Side == p.pieces[0].Side {
				continue
			}
			if distance := s.Distance(s.cell(at), s.cell(other)); distance < p.distance {
				p.distance, p.enemies = distance, []adjudicator.Place{other}
			} else if distance == p.distance {
				p.enemies = append(p.enemies, other)
			}
		}
		posts = append(posts, p)
	}
	slices.SortStableFunc(posts, func(a, b post) int { return cmp.Compare(a.distance, b.distance) })
	return posts
}

// front parts the posts that the reader most needs to see from the rest. They are those with
// units that may act, in the reader's operation of a game of chits, and else those near the enemy.
func (s scene) front() (front, rear []post) {
	byChits := s.isReadersOperation()
	for _, p := range s.posts() {
		switch acting := lists.Where(p.pieces, s.acts); {
		case byChits && len(acting) > 0:
			p.pieces = acting
			front = append(front, p)
		case !byChits && p.distance <= nearby:
			front = append(front, p)
		default:
			rear = append(rear, p)
		}
	}
	return front, rear
}

// block is the columns and rows that hold some places.
func (l layout) block(at adjudicator.Place, more ...adjudicator.Place) image.Rectangle {
	corner := image.Pt(l.Position(l.cell(at)))
	cells := image.Rectangle{corner, corner.Add(image.Pt(1, 1))}
	for _, place := range more {
		cells = cells.Union(l.block(place))
	}
	return cells
}

// What sights are worth. Any number of one kind yield to one of the kind before.
const (
	threatWorth  worth = 1 << 52
	fightWorth   worth = 1 << 40
	pieceWorth   worth = 1 << 28
	contextWorth worth = 1 << 14
	extraWorth   worth = 1
)

// sights lists what close-ups of some height should show, the worthiest first.
func (s scene) sights(height int) (sights []sight) {
	add := func(cells image.Rectangle, w worth, tallest int) {
		sights = append(sights, sight{cells.Intersect(s.whole()), w, tallest})
	}
	fights := s.fights()
	front, rear := s.front()
	if front == nil {
		front, rear = rear, nil
	}
	for _, f := range fights {
		add(s.block(f.at), lo.Ternary(s.isThreatened(f.at), threatWorth, fightWorth), height)
	}
	for _, p := range front {
		add(s.block(p.at), pieceWorth*worth(len(p.pieces)), height)
		if p.distance == 1 {
			add(s.block(p.at, p.enemies...), pieceWorth, height)
		}
	}
	for _, e := range s.events {
		if e.Type == adjudicator.Bolted {
			add(s.block(e.At, e.From), pieceWorth, height)
		}
	}
	for _, f := range fights {
		add(s.block(f.at, f.from...), 4*contextWorth, height)
	}
	for _, p := range front {
		if p.distance > 1 && p.distance <= nearby {
			add(s.block(p.at, p.enemies[0]), 2*contextWorth, height)
		}
	}
	for _, f := range fights {
		add(withRows(s.block(f.at)), contextWorth, height)
	}
	// The rest is not worth a long letter.
	modest := height * 2 / 3
	for _, at := range s.stacks.places() {
		if n := slices.IndexFunc(front, func(p post) bool { return s.isNearEnemy(p, at) }); n >= 0 {
			add(s.block(at, front[n].at), contextWorth, modest)
		}
	}
	for _, p := range rear {
		add(withRows(s.block(p.at)), 4*extraWorth, modest)
		add(s.block(p.at), 4*extraWorth, 0)
	}
	for _, p := range front {
		add(withRows(s.block(p.at)), 2*extraWorth, modest)
		if p.distance > nearby && p.enemies != nil {
			add(s.block(p.at, p.enemies[0]), 2*extraWorth, modest)
		}
	}
	for _, p := range front {
		add(s.block(p.at).Inset(-1), extraWorth, 0)
	}
	return sights
}

// withRows adds the row above some cells and the row below.
func withRows(cells image.Rectangle) image.Rectangle {
	return image.Rect(cells.Min.X, cells.Min.Y-1, cells.Max.X, cells.Max.Y+1)
}

// isNearEnemy reports whether the stack at a place is an enemy's, and near a post.
func (s scene) isNearEnemy(p post, at adjudicator.Place) bool {
	return s.stacks[at][0].Side != p.pieces[0].Side && s.Distance(s.cell(p.at), s.cell(at)) <= nearby
}
