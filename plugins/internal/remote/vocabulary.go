package remote

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/qipan-go/qipan/core"
)

// A vocabulary holds the seats, sides, kinds and points that an answer may speak of.
type vocabulary struct {
	info   *core.Info
	points map[string]bool
}

func vocabularyOf(info *core.Info) vocabulary {
	v := vocabulary{info: info, points: map[string]bool{}}
	for _, point := range info.Board.Points {
		v.points[point.Name] = true
	}
	return v
}

// The checks of names pass an empty one, which stands for what is absent or unknown.

func (v vocabulary) checkPoint(name string) error {
	if name != "" && !v.points[name] {
		return phrases.Errorf("the board has no point %q", name)
	}
	return nil
}

func (v vocabulary) checkSide(name string) error {
	if name != "" && v.info.SideNamed(name) == core.NoSide {
		return phrases.Errorf("the game has no side %q", name)
	}
	return nil
}

func (v vocabulary) checkKind(name string) error {
	if name != "" && v.info.KindNamed(name) == core.NoKind {
		return phrases.Errorf("the game has no kind %q", name)
	}
	return nil
}

func checkEach[T any](list []T, check func(T) error) error {
	for _, item := range list {
		if err := check(item); err != nil {
			return err
		}
	}
	return nil
}

func (v vocabulary) checkSeats(seats []core.Seat) error {
	for i, seat := range seats {
		if !between(seat, 1, v.info.Seats()) || slices.Index(seats, seat) != i {
			return phrases.Errorf("seat %d does not exist, or is listed twice", seat)
		}
	}
	return nil
}

func (v vocabulary) checkScores(scores []int) error {
	if scores != nil && len(scores) != v.info.Seats() {
		return phrases.Errorf("there are %d scores for %d seats", len(scores), v.info.Seats())
	}
	return nil
}

func (v vocabulary) checkPiece(piece core.Piece) error {
	if slices.Contains(piece.Could, "") {
		return phrases.Errorf("a piece could be a kind without a name")
	}
	return cmp.Or(v.checkPoint(piece.Point), v.checkSide(piece.Side), v.checkKind(piece.Kind), checkEach(piece.Could, v.checkKind), checkEach(piece.Marks, v.checkCounter))
}

// checkOptional passes what is absent.
func checkOptional[T any](item *T, check func(T) error) error {
	if item == nil {
		return nil
	}
	return check(*item)
}

func (v vocabulary) checkCounter(counter core.Counter) error {
	if counter.Name == "" {
		return phrases.Errorf("a counter or a mark needs a name")
	}
	return v.checkSide(counter.Side)
}

func (v vocabulary) checkChange(change core.Change) error {
	if !isWord(change.Type) {
		return phrases.Errorf("a change's type is not a word")
	}
	return cmp.Or(
		checkOptional(change.Piece, v.checkPiece), v.checkPoint(change.To), checkOptional(change.Into, v.checkPiece), checkOptional(change.Counter, v.checkCounter),
	)
}

func (v vocabulary) checkView(view core.View) error {
	if view.Pile < 0 || slices.ContainsFunc(view.Pieces, func(p core.Piece) bool { return p.Point == "" }) {
		return phrases.Errorf("the pile is negative, or a piece on the board has no point")
	}
	return cmp.Or(
		checkEach(view.Pieces, v.checkPiece), checkEach(view.Fallen, v.checkPiece), checkEach(view.Hand, v.checkPiece),
		checkEach(view.Unseen, v.checkTally), v.checkPoint(view.Chain), v.checkScores(view.Scores), v.checkSeats(view.Out),
		checkEach(view.Held, v.checkPiece), checkEach(view.Counters, v.checkCounter), checkEach(view.Fog, v.checkPoint),
	)
}

func (v vocabulary) checkTally(t core.Tally) error {
	if t.Side == "" || t.Kind == "" || !between(t.Count, 0, mostLines*mostLines) {
		return phrases.Errorf("a tally needs a side, a kind and a count that a board could hold")
	}
	return cmp.Or(v.checkSide(t.Side), v.checkKind(t.Kind))
}

func (v vocabulary) checkEvent(event core.Event) error {
	if _, known := core.ParseFight(event.Fight); event.Fight != "" && !known {
		return phrases.Errorf("%q is not the end of a fight", event.Fight)
	}
	if event.Type != "" && !isWord(event.Type) || event.Action != "" && !isWord(event.Action) {
		return phrases.Errorf("an event's type or action is not a word")
	}
	return cmp.Or(
		checkOptional(event.Piece, v.checkPiece), checkOptional(event.Target, v.checkPiece), v.checkPoint(event.From), v.checkPoint(event.To),
		checkEach(event.Shown, v.checkPiece), checkEach(event.Changes, v.checkChange), v.checkSeats(event.Out),
	)
}

func (v vocabulary) checkRefusal(refusal *core.Refusal) error {
	if !isWord(refusal.Code) || refusal.Message == nil {
		return phrases.Errorf("a refusal needs a code and a message")
	}
	return checkEach(refusal.Points, v.checkPoint)
}

// completeOutcome works out the result from the winners or the other way round. Sides names each seat's side, where it has one.
func (v vocabulary) completeOutcome(outcome *core.Outcome, sides []string) error {
	if outcome.Claim != "" && !isWord(outcome.Claim) || outcome.Over() && !isWord(outcome.Reason) {
		return phrases.Errorf("the reason for an ending is not a word")
	}
	if !outcome.Over() {
		if outcome.Winners != nil || outcome.Result != "" && outcome.Result != core.Ongoing {
			return phrases.Errorf("an outcome has a result but no reason")
		}
		*outcome = core.Outcome{Claim: outcome.Claim}
		return nil
	}
	if err := cmp.Or(v.checkSeats(outcome.Winners), v.checkScores(outcome.Scores), v.checkVerdict(outcome.Verdict)); err != nil {
		return err
	}
	said, named := strings.Split(outcome.Result, "+"), outcome.Winners == nil
	var winners []string
	for i, side := range sides {
		seat, name := core.Seat(i+1), cmp.Or(side, strconv.Itoa(i+1))
		if named && slices.Contains(said, name) {
			outcome.Winners = append(outcome.Winners, seat)
		}
		if slices.Contains(outcome.Winners, seat) {
			winners = append(winners, name)
		}
	}
	result := cmp.Or(strings.Join(winners, "+"), core.Draw)
	if outcome.Result != "" && outcome.Result != result {
		return phrases.Errorf("the result is %q, but the winners make it %q", outcome.Result, result)
	}
	outcome.Result = result
	return nil
}

func (v vocabulary) checkVerdict(verdict *core.Verdict) error {
	if verdict == nil {
		return nil
	}
	for _, n := range []int{len(verdict.Labels), len(verdict.Threats)} {
		if n != 0 && n != len(verdict.Cycle) {
			return phrases.Errorf("a verdict has %d labels or threats for a cycle of %d actions", n, len(verdict.Cycle))
		}
	}
	checkThreat := func(threat core.Threat) error { return checkEach(threat.Pieces, v.checkPiece) }
	return cmp.Or(v.checkSide(verdict.Offender), checkEach(verdict.Chased, v.checkPiece), checkEach(verdict.Threats, checkThreat))
}
