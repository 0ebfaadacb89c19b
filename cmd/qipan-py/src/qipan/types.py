"""The dictionaries that the referee returns. `go test ./cmd/qipan-py -update` writes this file from Go's types."""

from typing import NotRequired, TypedDict


class SideInfo(TypedDict):
    name: str
    title: dict[str, str]
    color: str
    team: int
    facing: int


class KindInfo(TypedDict):
    name: str
    letter: str
    title: dict[str, str]
    glyphs: list[dict[str, str]]
    counts: list[int]
    value: NotRequired[int]
    points: NotRequired[int]
    royal: NotRequired[bool]
    goal: NotRequired[bool]
    immobile: NotRequired[bool]


class PointInfo(TypedDict):
    name: str
    x: int
    y: int
    terrain: NotRequired[str]
    title: NotRequired[dict[str, str]]
    shape: NotRequired[str]


Link = TypedDict(
    "Link",
    {
        "from": int,
        "to": int,
        "kind": str,
        "curved": NotRequired[bool],
    },
)


class Label(TypedDict):
    x: float
    y: float
    text: dict[str, str]


class Geometry(TypedDict):
    look: str
    files: list[str]
    ranks: list[str]
    points: list[PointInfo]
    links: NotRequired[list[Link]]
    labels: NotRequired[list[Label]]


class RepetitionRule(TypedDict):
    count: NotRequired[int]
    cycles: NotRequired[bool]
    chaseLimit: NotRequired[int]
    chaseRepeats: NotRequired[int]
    exchanges: NotRequired[bool]


class Conduct(TypedDict):
    skips: NotRequired[int]
    drawAfter: NotRequired[int]
    resignAfter: NotRequired[int]
    bareRoyalDraws: NotRequired[bool]


class Info(TypedDict):
    name: str
    family: NotRequired[str]
    title: dict[str, str]
    summary: NotRequired[dict[str, str]]
    sides: list[SideInfo]
    kinds: list[KindInfo]
    board: Geometry
    hidden: bool
    private: bool
    fog: NotRequired[bool]
    showAllAtEnd: NotRequired[bool]
    repetition: RepetitionRule
    conduct: Conduct


class Counter(TypedDict):
    name: str
    title: dict[str, str]
    side: NotRequired[str]
    value: int


class Piece(TypedDict):
    point: NotRequired[str]
    side: NotRequired[str]
    kind: NotRequired[str]
    faceDown: NotRequired[bool]
    could: NotRequired[list[str]]
    marks: NotRequired[list[Counter]]


class Tally(TypedDict):
    side: str
    kind: str
    count: int


class Threat(TypedDict):
    action: NotRequired[str]
    pieces: NotRequired[list[Piece]]
    message: NotRequired[dict[str, str]]


class Verdict(TypedDict):
    offender: NotRequired[str]
    chased: NotRequired[list[Piece]]
    cycle: list[str]
    rule: str
    labels: NotRequired[list[str]]
    threats: NotRequired[list[Threat]]


class Outcome(TypedDict):
    result: str
    reason: NotRequired[str]
    rule: NotRequired[str]
    winners: NotRequired[list[int]]
    scores: NotRequired[list[int]]
    message: NotRequired[dict[str, str]]
    verdict: NotRequired[Verdict]
    claim: NotRequired[str]


class Clock(TypedDict):
    mainMs: int
    periods: NotRequired[int]
    leftMs: int
    running: NotRequired[bool]


class Offer(TypedDict):
    type: str
    seat: int
    waiting: list[int]


class View(TypedDict):
    seat: int
    sides: list[str]
    phase: str
    turn: list[int]
    out: NotRequired[list[int]]
    position: str
    pieces: list[Piece]
    fog: NotRequired[list[str]]
    fallen: NotRequired[list[Piece]]
    hand: NotRequired[list[Piece]]
    held: NotRequired[list[Piece]]
    counters: NotRequired[list[Counter]]
    pile: NotRequired[int]
    unseen: NotRequired[list[Tally]]
    legal: list[str]
    chain: NotRequired[str]
    check: NotRequired[bool]
    scores: NotRequired[list[int]]
    status: NotRequired[dict[str, str]]
    outcome: Outcome
    ply: int
    events: int
    repeats: NotRequired[list[str]]
    warning: NotRequired[Outcome]
    clocks: NotRequired[list[Clock]]
    offer: NotRequired[Offer]


class Change(TypedDict):
    type: str
    rule: NotRequired[str]
    piece: NotRequired[Piece]
    to: NotRequired[str]
    into: NotRequired[Piece]
    counter: NotRequired[Counter]


Event = TypedDict(
    "Event",
    {
        "number": int,
        "ply": int,
        "type": str,
        "seat": NotRequired[int],
        "action": NotRequired[str],
        "written": NotRequired[dict[str, str]],
        "from": NotRequired[str],
        "to": NotRequired[str],
        "piece": NotRequired[Piece],
        "target": NotRequired[Piece],
        "fight": NotRequired[str],
        "shown": NotRequired[list[Piece]],
        "changes": NotRequired[list[Change]],
        "out": NotRequired[list[int]],
        "check": NotRequired[bool],
        "message": NotRequired[dict[str, str]],
        "offer": NotRequired[Offer],
        "outcome": NotRequired[Outcome],
    },
)


class Feature(TypedDict):
    name: str
    max: int


class Encoding(TypedDict):
    version: int
    actions: list[str]
    points: int
    planes: list[Feature]
    scalars: list[Feature]


class Diagnostic(TypedDict):
    file: str
    line: int
    column: int
    length: NotRequired[int]
    message: str
    source: NotRequired[str]
    suggestion: NotRequired[str]
    warning: NotRequired[bool]


class Mixin(TypedDict):
    name: str
    title: NotRequired[dict[str, str]]
    summary: NotRequired[dict[str, str]]
    aliases: NotRequired[list[str]]
    appliesTo: NotRequired[list[str]]
    origin: str


class Entry(TypedDict):
    type: NotRequired[str]
    seat: NotRequired[int]
    action: NotRequired[str]
    ms: NotRequired[int]
    note: NotRequired[str]


class Report(TypedDict):
    file: str
    game: int
    line: NotRequired[int]
    format: NotRequired[str]
    encoding: NotRequired[str]
    ruleset: NotRequired[str]
    plies: NotRequired[int]
    position: NotRequired[str]
    result: NotRequired[str]
    reason: NotRequired[str]
    layout: NotRequired[str]
    notes: NotRequired[list[str]]
    error: NotRequired[str]
    code: NotRequired[str]
    rule: NotRequired[str]
    ply: NotRequired[int]
    move: NotRequired[str]
    variation: NotRequired[bool]
    players: NotRequired[list[str]]
    title: NotRequired[str]
    event: NotRequired[str]
    round: NotRequired[str]
    date: NotRequired[str]


class Telling(TypedDict):
    number: int
    move: NotRequired[str]
    sentence: str


class Answer(TypedDict):
    result: str
    reason: str
    message: str
    plies: int
    position: str
    legal: list[str]
    turn: list[int]
    check: NotRequired[bool]
    points: NotRequired[list[str]]
    rule: NotRequired[str]
    verdict: NotRequired[Verdict]
    warning: NotRequired[str]
    scores: NotRequired[list[int]]
    fallen: NotRequired[list[Piece]]
    note: NotRequired[str]
    view: View


class Heading(TypedDict):
    players: list[str]
    tags: dict[str, str]
    commitment: NotRequired[str]
    deadlineMs: NotRequired[int]


class Section(TypedDict):
    name: NotRequired[str]
    heading: str
    lines: NotRequired[list[str]]
    diagram: NotRequired[str]
    table: NotRequired[list[list[str]]]
    legend: NotRequired[str]
    cards: NotRequired[list["Section"]]


class Sheet(TypedDict):
    language: str
    title: str
    summary: NotRequired[str]
    parent: NotRequired[str]
    differences: list[str]
    sections: list[Section]
    text: str


class Thought(TypedDict):
    action: str
    score: int
    mate: int
    depth: int
    nodes: int
