package shape

import (
	"slices"

	"github.com/qipan-go/qipan/core/ruleset/internal/tree"
)

type object = map[string]any

// JSONSchema describes a table, in the draft 7 that editors understand.
func (s *Shape) JSONSchema() map[string]any {
	schema := s.schema()
	schema["$schema"] = "http://json-schema.org/draft-07/schema#"
	definitions := object{}
	for _, part := range s.Parts() {
		definitions[part.Name] = part.partSchema()
	}
	schema["definitions"] = definitions
	return schema
}

// Parts lists the parts of sentences below a shape, each once.
func (s *Shape) Parts() (parts []*Shape) {
	var visit func(*Shape)
	visit = func(s *Shape) {
		if s == nil || slices.ContainsFunc(parts, func(part *Shape) bool { return part.Name == s.Name }) {
			return
		}
		if s.Name != "" {
			parts = append(parts, s)
		}
		visit(s.Elem)
		for _, f := range s.Fields {
			visit(f)
		}
	}
	visit(s)
	return parts
}

// partSchema describes a part's table, and the plain values that may stand for it.
func (s *Shape) partSchema() object {
	schema := s.tableSchema()
	for _, f := range s.Fields {
		if f.Short {
			schema = either(schema, f.schema())
		} else if f.Word != "" {
			schema = either(schema, object{"const": f.Word})
		}
	}
	return schema
}

// keySchema describes the value of a key, with the true and false that switch it on and off.
func (s *Shape) keySchema() object {
	schema := s.schema()
	switch {
	case s.Optional:
		schema = either(schema, object{"type": "boolean"})
	case s.Kind != Bool:
		schema = either(schema, object{"const": false})
	}
	if s.Doc != "" {
		schema["description"] = s.Doc
	}
	if absent := s.Absent(); absent != nil && absent.Kind != tree.Table {
		schema["default"] = absent.Plain()
	}
	return schema
}

func (s *Shape) schema() object {
	switch s.Kind {
	case Struct:
		if s.Name != "" {
			return object{"$ref": "#/definitions/" + s.Name}
		}
		return s.tableSchema()
	case Text:
		return either(s.tableSchema(), object{"type": "string"})
	case Entries:
		return object{"type": "object", "additionalProperties": s.Elem.keySchema(), "maxProperties": MaxEntries}
	case Free:
		return object{"type": "object"}
	case List:
		list := object{"type": "array", "items": s.Elem.schema(), "maxItems": MaxItems}
		if s.Lone {
			return either(list, s.Elem.schema())
		}
		return list
	case Bool:
		return object{"type": "boolean"}
	default:
		return s.scalarSchema()
	}
}

func (s *Shape) tableSchema() object {
	properties := object{}
	for _, f := range s.Fields {
		properties[f.Key] = f.keySchema()
	}
	return object{"type": "object", "properties": properties, "additionalProperties": false}
}

func (s *Shape) scalarSchema() object {
	schema := object{"type": "string"}
	if s.Kind == Int {
		schema["type"] = "integer"
	}
	if s.Range != nil {
		schema["minimum"], schema["maximum"] = s.Range[0], s.Range[1]
	}
	if s.Enum != nil {
		values := make([]any, len(s.Enum))
		for i, word := range s.Enum {
			values[i] = s.parse(word).Value
		}
		schema["enum"] = values
	}
	if s.Numeral {
		return either(schema, object{"type": map[bool]string{true: "number", false: "integer"}[s.Ref == ""]})
	}
	return schema
}

func either(first, second object) object {
	if choices, ok := first["anyOf"].([]object); ok {
		return object{"anyOf": append(choices, second)}
	}
	return object{"anyOf": []object{first, second}}
}
