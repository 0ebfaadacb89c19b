package pgn

import (
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/qipan-go/qipan/internal/pasted"
	"github.com/qipan-go/qipan/internal/textfile"
)

// plainLine reads a line of a game without tags, which may be a heading, a position, moves or any other text.
func (r *Reader) plainLine(text string) {
	d := &r.draft
	if strings.Contains(text, "%") && r.holdsMoves(pasted.Unwrap(text)) {
		text = pasted.Unwrap(text)
	}
	if r.holdsMoves(text) {
		r.words(text)
		return
	}
	text = strings.TrimRightFunc(text, isBlank)
	fields := headingFields(text)
	if position := positionLine().FindStringSubmatch(pasted.Unwrap(text)); position != nil {
		fields = [][2]string{{"FEN", position[1]}}
	}
	switch at := strings.Index(text, "["); {
	case len(fields) > 0 && (d.moves > 0 && fields[0][0] == "Title" || fields[0][0] == "FEN" && !d.empty()):
		r.leave(text)
	case len(fields) > 0 && (d.moves == 0 || fields[0][0] == "Result"):
		r.begin()
		for _, field := range fields {
			if field[0] != "" && field[1] != "" {
				r.setTag(field[0], field[1])
			}
		}
	case at >= 0 && opensGame(text[at:]):
		r.words(text[at:]) // The file before it in a collection had no last line ending.
	case !r.afterResult && !isRule(text):
		d.prose(r.lines.Number(), text)
	}
}

// holdsMoves asks more of a game's first line of moves than of the rest, where a damaged move must not pass for prose.
func (r *Reader) holdsMoves(text string) bool {
	begun := r.draft.moves > 0
	if first, _ := utf8.DecodeRuneInString(text); strings.ContainsRune("{｛;", first) || begun && strings.ContainsRune("(（)）", first) {
		return true
	}
	if startsProse(text) {
		return false
	}
	numbered := false
	for text != "" {
		w, rest := cutWord(text)
		switch w.kind {
		case numberWord:
			numbered = numbered || w.number < 1000
		case moveWord:
			move := textfile.Fold(w.text)
			short := utf8.RuneCountInString(move) <= 7 && strings.ContainsAny(move, "0"+numerals+directions) && !strings.Contains(move, ":")
			return isMove(move) || begun && (numbered || short) || w.text != "" && numbered && hasMove(rest)
		case resultWord, markWord:
			return begun
		case proseWord:
			return begun && numbered
		}
		text = strings.TrimLeftFunc(rest, func(r rune) bool { return isBlank(r) || isComma(r) })
	}
	return begun
}

// hasMove reports that the next word is a move, as it is after a first move that is damaged.
func hasMove(text string) bool {
	if text = strings.TrimLeftFunc(text, isBlank); text == "" {
		return false
	}
	w, _ := cutWord(text)
	return w.kind == moveWord && isMove(textfile.Fold(w.text))
}

var positionLine = sync.OnceValue(func() *regexp.Regexp {
	const row = `[0-9A-Za-z~\[\]]+`
	return regexp.MustCompile(`^(?:position +)?(?i:fen *:? *)?((?:startpos|` + row + `(?:/` + row + `){3,})(?:(?: +(?:[A-Za-z]\d+)+)? +[wrb1-4-](?: .*)?| +moves .*)?|moves +[a-z]\d+[a-z]\d.*)$`)
})

// headings gives the tag for each label that programs write above the moves. Those without one say nothing worth a tag.
const headings = `标题:Title 標題:Title 对局名称:Title 對局名稱:Title 赛事:Event 賽事:Event 比赛名称:Event 轮次:Round 輪次:Round
	组别:Group 組別:Group 台次:Table 比赛日期:Date 日期:Date 比赛地点:Site 地点:Site 地點:Site 时间规则:TimeControl
	红方:Red 紅方:Red 红队:RedTeam 紅隊:RedTeam 红等级分:RedElo 红方用时:RedTime
	黑方:Black 黑队:BlackTeam 黑隊:BlackTeam 黑等级分:BlackElo 黑方用时:BlackTime
	比赛结果:Result 结果:Result 結果:Result 结束方式:Termination 解说:Annotator 评注:Annotator 录入:Author 作者:Author 裁判员:Arbiter
	ECCO:ECCO FEN:FEN 分类:Category 来源:Source 赛事类型:EventType 棋谱类型:GameType 对局种类:GameKind 创建日期: 修改日期: 耗时:`

var headingLabels = sync.OnceValues(func() (*regexp.Regexp, map[string]string) {
	tags := map[string]string{}
	var labels []string
	for pair := range strings.FieldsSeq(headings) {
		label, tag, _ := strings.Cut(pair, ":")
		tags[label], labels = tag, append(labels, strings.Join(strings.Split(label, ""), `[ 　]*`))
	}
	return regexp.MustCompile(`(?:^|[\s　])(` + strings.Join(labels, "|") + `) *[:：]`), tags
})

// headingFields reads a line such as "红    方：某某  耗时：2分" as pairs of a tag and its value.
func headingFields(text string) (fields [][2]string) {
	if !strings.ContainsAny(text, ":：") {
		return nil
	}
	pattern, tags := headingLabels()
	found := pattern.FindAllStringSubmatchIndex(text, maxTags)
	if len(found) == 0 || found[0][0] > 0 {
		return nil
	}
	for i, at := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		value := strings.TrimSpace(strings.TrimSuffix(text[at[1]:end], "(Email:)"))
		fields = append(fields, [2]string{tags[strings.Join(strings.Fields(text[at[2]:at[3]]), "")], value})
	}
	return fields
}
