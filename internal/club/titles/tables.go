package titles

import (
	"fmt"
	"slices"

	"umpire/internal/club/league/ledger"
	"umpire/internal/club/session"
	"umpire/store"
)

// checkNoTable refuses to drop a name that a table, running or offered, needs. A table keeps the name that its
// title had, and finds the title by it at the end, which is why a rename and a merge keep the old names.
func checkNoTable(tx *session.Tx, title store.Title, dropped string) error {
	going := []string{dropped}
	if ledger.SameName(title.Name, dropped) {
		going = title.Names()
	}
	offers, err := tx.Offers()
	if err != nil {
		return err
	}
	ids := tx.RunningGames()
	for _, o := range offers {
		ids = append(ids, o.ID)
	}
	for _, id := range ids {
		rules, err := tx.RulesOf(id)
		if err != nil {
			return err
		}
		if s := rules.Scenario(); s.IsTable && slices.ContainsFunc(going, func(name string) bool { return ledger.SameName(name, s.Name) }) {
			return fmt.Errorf("the table %s goes by the name %q, and needs it to count for %s. Drop it when that game is over", id, s.Name, title.Name)
		}
	}
	return nil
}
