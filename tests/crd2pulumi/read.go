// Reading CRDs from manifests.

package main

import (
	"encoding/json"
	"errors"
	"io"
	"os"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	v1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"
)

// readCRDs returns the CRDs among a file's documents.
func readCRDs(path string) ([]*v1.CustomResourceDefinition, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()

	var crds []*v1.CustomResourceDefinition
	for documents := yaml.NewYAMLOrJSONDecoder(file, 4096); ; {
		var document json.RawMessage
		if err := documents.Decode(&document); errors.Is(err, io.EOF) {
			return crds, nil
		} else if err != nil {
			return nil, err
		}
		var header metav1.TypeMeta
		if json.Unmarshal(document, &header) != nil || header.Kind != "CustomResourceDefinition" {
			continue
		}
		crd := &v1.CustomResourceDefinition{}
		if header.APIVersion == v1beta1.SchemeGroupVersion.String() {
			err = upgrade(document, crd)
		} else {
			err = json.Unmarshal(document, crd)
		}
		if err != nil {
			return nil, err
		}
		v1.SetDefaults_CustomResourceDefinition(crd)
		crds = append(crds, crd)
	}
}

// upgrade converts a v1beta1 CRD, which crd2pulumi cannot read, with the API server's own code.
func upgrade(document []byte, crd *v1.CustomResourceDefinition) error {
	var old v1beta1.CustomResourceDefinition
	if err := json.Unmarshal(document, &old); err != nil {
		return err
	}
	v1beta1.SetDefaults_CustomResourceDefinition(&old)
	// Left at its old default, this would hide every field.
	old.Spec.PreserveUnknownFields = new(bool)
	var internal apiextensions.CustomResourceDefinition
	err := v1beta1.Convert_v1beta1_CustomResourceDefinition_To_apiextensions_CustomResourceDefinition(&old, &internal, nil)
	if err != nil {
		return err
	}
	return v1.Convert_apiextensions_CustomResourceDefinition_To_v1_CustomResourceDefinition(&internal, crd, nil)
}
