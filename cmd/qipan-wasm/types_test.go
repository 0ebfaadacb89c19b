package main_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qipan-go/qipan/core"
	"github.com/qipan-go/qipan/core/record"
	"github.com/qipan-go/qipan/core/referee"
	"github.com/qipan-go/qipan/core/ruleset"
	"github.com/qipan-go/qipan/core/rulesheet"
	"github.com/qipan-go/qipan/games/records"
	"github.com/qipan-go/qipan/games/sitting"
)

// jsonFields lists, for a type and every struct within it, the fields that JSON holds. One that may be missing ends in "?".
func jsonFields(of reflect.Type, into map[string][]string) {
	for of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
		of = of.Elem()
	}
	if of.Kind() != reflect.Struct || into[of.Name()] != nil {
		return
	}
	for _, field := range reflect.VisibleFields(of) {
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "-" || field.Anonymous || !field.IsExported() {
			continue
		}
		if strings.HasPrefix(option, "omit") {
			name += "?"
		}
		into[of.Name()] = append(into[of.Name()], name)
		jsonFields(field.Type, into)
	}
}

func TestTypeScriptTypesHaveGosFields(t *testing.T) {
	want := map[string][]string{}
	for _, value := range []any{
		core.Info{}, core.View{}, core.Event{}, core.Refusal{}, ruleset.Diagnostic{}, ruleset.Mixin{}, referee.Question{}, referee.Answer{},
		core.Encoding{}, record.Entry{}, records.Report{}, rulesheet.Content{}, sitting.Telling{},
	} {
		jsonFields(reflect.TypeOf(value), want)
	}

	source, err := os.ReadFile("types/core.d.ts")
	require.NoError(t, err)
	documents, err := os.ReadFile("types/documents.d.ts")
	require.NoError(t, err)
	source = append(source, documents...)
	got, field := map[string][]string{}, regexp.MustCompile(`(?m)^  (\w+\??):`)
	for _, declared := range regexp.MustCompile(`(?s)export interface (\w+) \{(.*?)\n\}`).FindAllStringSubmatch(string(source), -1) {
		for _, found := range field.FindAllStringSubmatch(declared[2], -1) {
			got[declared[1]] = append(got[declared[1]], found[1])
		}
	}
	for name, fields := range want {
		assert.ElementsMatch(t, fields, got[name], "interface %s in types/", name)
	}
}
