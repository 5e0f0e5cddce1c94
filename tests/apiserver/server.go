// The API server's steps for a new custom resource, with strict field validation as kubectl asks for.
package main

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	v1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel/model"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apimachinery/pkg/util/json"
	limits "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/environment"
)

var celEnvironment = environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion(), true)

type server struct {
	structural *schema.Structural
	keywords   validation.SchemaValidator
	rules      *cel.Validator
}

// newServer returns nil for a schema that is not structural, or has a bad default or rule.
func newServer(root object) *server {
	var external v1.JSONSchemaProps
	var internal apiextensions.JSONSchemaProps
	check(json.Unmarshal([]byte(text(root)), &external))
	check(v1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(&external, &internal, nil))
	structural, err := schema.NewStructural(&internal)
	if err != nil || len(schema.ValidateStructural(nil, structural)) > 0 || !isSound(structural) {
		return nil
	}
	faults, err := defaulting.ValidateDefaults(context.Background(), nil, structural, true, true)
	if err != nil || len(faults) > 0 {
		return nil
	}
	keywords, _, err := validation.NewSchemaValidator(&internal)
	check(err)
	return &server{structural, keywords, cel.NewValidator(structural, true, limits.PerCallLimit)}
}

// isSound has those of the server's other demands on a CRD that random schemas can miss.
func isSound(root *schema.Structural) bool {
	sound := true
	visitor := schema.Visitor{Structural: func(s *schema.Structural) bool {
		sound = sound && compiles(s, s == root) && hasSoundListType(s)
		sound = sound && (s.AdditionalProperties == nil || len(s.Properties) == 0)
		return false
	}}
	visitor.Visit(root)
	return sound
}

func compiles(s *schema.Structural, isRoot bool) bool {
	if len(s.XValidations) == 0 {
		return true
	}
	declared := model.SchemaDeclType(s, isRoot || s.XEmbeddedResource)
	if declared == nil {
		return false
	}
	results, err := cel.Compile(s, declared, limits.PerCallLimit, celEnvironment, cel.NewExpressionsEnvLoader())
	for _, result := range results {
		if result.Error != nil {
			return false
		}
	}
	return err == nil
}

func hasSoundListType(s *schema.Structural) bool {
	if s.XListType == nil || *s.XListType == "atomic" {
		return len(s.XListMapKeys) == 0
	}
	if s.Items == nil || s.Items.Nullable {
		return false
	}
	if *s.XListType == "set" {
		return len(s.XListMapKeys) == 0 && isScalar(s.Items.Type)
	}
	for _, key := range s.XListMapKeys {
		field := s.Items.Properties[key]
		isRequired := s.Items.ValueValidation != nil && slices.Contains(s.Items.ValueValidation.Required, key)
		if !isScalar(field.Type) || field.Nullable || (!isRequired && field.Default.Object == nil) {
			return false
		}
	}
	return len(s.XListMapKeys) > 0
}

func isScalar(name string) bool {
	return name != "" && name != "object" && name != "array"
}

// refusal says why the server would not create the manifest, or nothing.
func (s *server) refusal(manifest object) string {
	var value object
	check(json.Unmarshal([]byte(text(manifest)), &value))
	options := schema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}
	if unknown := pruning.PruneWithOptions(value, s.structural, true, options); len(unknown) > 0 {
		return fmt.Sprint("unknown fields ", unknown)
	}
	defaulting.PruneNonNullableNullsWithoutDefaults(value, s.structural)
	defaulting.Default(value, s.structural)

	faults := validation.ValidateCustomResource(nil, value, s.keywords)
	faults = append(faults, objectmeta.Validate(nil, value, s.structural, false)...)
	faults = append(faults, listtype.ValidateListSetsAndMaps(nil, s.structural, value)...)
	if len(faults) == 0 {
		faults, _ = s.rules.Validate(context.Background(), nil, s.structural, value, nil, limits.RuntimeCELCostBudget)
	}
	if len(faults) > 0 {
		return faults[0].Error()
	}
	return ""
}
