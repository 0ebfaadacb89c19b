package properties_test

import "reflect"

// mentions reports whether a part of a ruleset holds a table of type T that fits, however deep.
func mentions[T any](part any, fits func(*T) bool) bool { return search(reflect.ValueOf(part), fits) }

// visit calls a function with each such table, the outer ones first.
func visit[T any](part any, each func(*T)) {
	mentions(part, func(table *T) bool {
		each(table)
		return false
	})
}

func search[T any](v reflect.Value, fits func(*T) bool) bool {
	switch v.Kind() {
	case reflect.Pointer:
		return !v.IsNil() && search(v.Elem(), fits)
	case reflect.Slice:
		for i := range v.Len() {
			if search(v.Index(i), fits) {
				return true
			}
		}
	case reflect.Struct:
		if table, ok := v.Addr().Interface().(*T); ok && fits(table) {
			return true
		}
		for i := range v.NumField() {
			if search(v.Field(i), fits) {
				return true
			}
		}
	}
	return false
}
