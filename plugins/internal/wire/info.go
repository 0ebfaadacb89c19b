package wire

import (
	"cmp"

	"github.com/qipan-go/qipan/core"
	pb "github.com/qipan-go/qipan/plugins/proto/qipan/plugin/v1"
)

// FromInfo converts a game's description.
func FromInfo(i *core.Info) *pb.Info {
	return &pb.Info{
		Name: i.Name, Family: i.Family, Title: FromText(i.Title), Summary: FromText(i.Summary),
		Sides: Each(i.Sides, func(s core.SideInfo) *pb.Side {
			return &pb.Side{Name: s.Name, Title: FromText(s.Title), Color: s.Color, Team: int32(s.Team), Facing: int32(s.Facing)}
		}),
		Kinds: Each(i.Kinds, func(k core.KindInfo) *pb.Kind {
			return &pb.Kind{
				Name: k.Name, Letter: k.Letter, Title: FromText(k.Title), Glyphs: Each(k.Glyphs, FromText), Counts: Numbers[int32](k.Counts),
				Value: int32(k.Value), Points: int32(k.Points), Royal: k.Royal, Goal: k.Goal, Immobile: k.Immobile,
			}
		}),
		Board: fromBoard(&i.Board), Hidden: i.Hidden, Private: i.Private, Fog: i.Fog, ShowAllAtEnd: i.ShowAllAtEnd,
		RepetitionCount: int32(i.Repetition.Count), RepetitionCycles: i.Repetition.Cycles, RepetitionExchanges: i.Repetition.Exchanges,
		Skips: int32(i.Conduct.Skips), DrawAfter: int32(i.Conduct.DrawAfter), ResignAfter: int32(i.Conduct.ResignAfter),
		BareRoyalDraws: i.Conduct.BareRoyalDraws,
		Notations:      Each(i.Notations, func(n core.Notation) *pb.Notation { return &pb.Notation{Name: n.Name(), Language: n.Language()} }),
	}
}

// Info converts a game's description, but for its notations.
func Info(m *pb.Info) *core.Info {
	return &core.Info{
		Name: m.GetName(), Family: m.GetFamily(), Title: Text(m.GetTitle()), Summary: Text(m.GetSummary()),
		Sides: Each(m.GetSides(), func(s *pb.Side) core.SideInfo {
			return core.SideInfo{Name: s.GetName(), Title: Text(s.GetTitle()), Color: s.GetColor(), Team: int(s.GetTeam()), Facing: int(s.GetFacing())}
		}),
		Kinds: listed(Each(m.GetKinds(), func(k *pb.Kind) core.KindInfo {
			return core.KindInfo{
				Name: k.GetName(), Letter: k.GetLetter(), Title: Text(k.GetTitle()), Glyphs: Each(k.GetGlyphs(), Text), Counts: Numbers[int](k.GetCounts()),
				Value: int(k.GetValue()), Points: int(k.GetPoints()), Royal: k.GetRoyal(), Goal: k.GetGoal(), Immobile: k.GetImmobile(),
			}
		})),
		Board: board(m.GetBoard()), Hidden: m.GetHidden(), Private: m.GetPrivate(), Fog: m.GetFog(), ShowAllAtEnd: m.GetShowAllAtEnd(),
		Repetition: core.RepetitionRule{Count: int(m.GetRepetitionCount()), Cycles: m.GetRepetitionCycles(), Exchanges: m.GetRepetitionExchanges()},
		Conduct: core.Conduct{
			Skips: int(m.GetSkips()), DrawAfter: int(m.GetDrawAfter()), ResignAfter: int(m.GetResignAfter()), BareRoyalDraws: m.GetBareRoyalDraws(),
		},
	}
}

func fromBoard(g *core.Geometry) *pb.Board {
	return &pb.Board{
		Look: g.Look, Files: g.Files, Ranks: g.Ranks,
		Points: Each(g.Points, func(p core.PointInfo) *pb.Point {
			return &pb.Point{Name: p.Name, X: int32(p.X), Y: int32(p.Y), Terrain: p.Terrain, Title: FromText(p.Title), Shape: p.Shape}
		}),
		Links: Each(g.Links, func(l core.Link) *pb.Link {
			return &pb.Link{From: int32(l.From), To: int32(l.To), Kind: l.Kind, Curved: l.Curved}
		}),
		Labels: Each(g.Labels, func(l core.Label) *pb.Label { return &pb.Label{X: l.X, Y: l.Y, Text: FromText(l.Text)} }),
	}
}

func board(m *pb.Board) core.Geometry {
	return core.Geometry{
		Look: cmp.Or(m.GetLook(), core.LookCells), Files: listed(m.GetFiles()), Ranks: listed(m.GetRanks()),
		Points: listed(Each(m.GetPoints(), func(p *pb.Point) core.PointInfo {
			return core.PointInfo{Name: p.GetName(), X: int(p.GetX()), Y: int(p.GetY()), Terrain: p.GetTerrain(), Title: Text(p.GetTitle()), Shape: p.GetShape()}
		})),
		Links: Each(m.GetLinks(), func(l *pb.Link) core.Link {
			return core.Link{From: core.Point(l.GetFrom()), To: core.Point(l.GetTo()), Kind: l.GetKind(), Curved: l.GetCurved()}
		}),
		Labels: Each(m.GetLabels(), func(l *pb.Label) core.Label { return core.Label{X: l.GetX(), Y: l.GetY(), Text: Text(l.GetText())} }),
	}
}
