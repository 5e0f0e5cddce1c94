// Random manifests that have a schema's shape. The server sorts out those that break its rules.
package main

func (r random) manifest(kind string, root object) object {
	spec := r.value(root["properties"].(object)["spec"].(object))
	metadata := object{"name": pick(r, "a", "ab", "abc", "a1", "1")}
	manifest := object{"apiVersion": group + "/v1", "kind": kind, "metadata": metadata}
	if r.Intn(10) > 0 {
		manifest["spec"] = spec
	}
	return manifest
}

func (r random) value(schema object) any {
	if allowed, ok := schema["enum"].([]any); ok {
		return pick(r, allowed...)
	}
	shape := schema["type"]
	if schema[intOrString] == true {
		shape = pick(r, "integer", "string")
	} else if shape == nil {
		shape = pick(r, "integer", "string", "boolean", "array", "object")
	}
	switch shape {
	case "boolean":
		return r.Intn(2) == 0
	case "integer":
		return r.Intn(8) - 1
	case "number":
		return float64(r.Intn(12)-2) / 2
	case "string":
		return pick(r, "", "a", "ab", "abc", "b", "1", "a1", "A", "a b", "1m", "YQ==", "2030-01-01")
	case "array":
		return r.list(schema)
	}
	return r.object(schema)
}

func (r random) list(schema object) []any {
	items, ok := schema["items"].(object)
	if !ok {
		items = object{"type": "string"}
	}
	list := []any{}
	for range r.Intn(4) {
		list = append(list, r.value(items))
	}
	return list
}

func (r random) object(schema object) object {
	value := object{}
	if schema["x-kubernetes-embedded-resource"] == true {
		value["apiVersion"], value["kind"] = "v1", "Secret"
	}
	fields, _ := schema["properties"].(object)
	for _, name := range names {
		field, known := fields[name].(object)
		if !known {
			field, known = schema["additionalProperties"].(object)
		}
		if !known && schema[preserve] == true {
			field, known = object{"type": pick(r, "integer", "string", "boolean", "object")}, true
		}
		if choice := r.Intn(12); known && choice == 0 {
			value[name] = nil
		} else if known && choice > 5 {
			value[name] = r.value(field)
		}
	}
	return value
}
