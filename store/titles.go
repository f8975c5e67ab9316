package store

// A TitleID stands for a published game, or one of the judge's rulesets.
type TitleID uint64

// Overall stands for all titles together, and for that of a result which names none.
const Overall TitleID = 0

// A Title keeps the spelling in which it was first given, until it is renamed.
type Title struct {
	ID   TitleID `json:"id"`
	Name string  `json:"name"`
	// Short are its other names: those that the organiser has given it, and those that it has had.
	Short []string `json:"short,omitempty"`
}

// Names lists them all, Name first.
func (t Title) Names() []string { return append([]string{t.Name}, t.Short...) }

// Titles lists them all, oldest first.
func (tx *Tx) Titles() ([]Title, error) { return all[Title](tx, titlesBucket) }

// PutTitle saves one, with a new id if it has none.
func (tx *Tx) PutTitle(t *Title) error {
	if err := number(tx, titlesBucket, &t.ID); err != nil {
		return err
	}
	return put(tx, titlesBucket, keyOf(t.ID), t)
}

// DeleteTitle is for one that no result or report has any longer.
func (tx *Tx) DeleteTitle(id TitleID) error { return tx.in(titlesBucket).Delete(keyOf(id)) }
