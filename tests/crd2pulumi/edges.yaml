# Valid CRDs with the shapes that real ones seldom have.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: lamps.home-lights.example.com}
spec:
  group: home-lights.example.com
  scope: Cluster
  names: {kind: Lamp, plural: lamps, listKind: LampCatalogList}
  versions:
  - name: v1alpha1
    served: true
    storage: false
    deprecated: true
    schema:
      openAPIV3Schema:
        type: object
        description: An older light.
        properties:
          watts: {type: integer}
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema:
        type: object
        description: A light. It may be dimmed.
        required: [spec]
        properties:
          status: &part
            type: object
            description: A part.
            required: [size]
            properties:
              size: {type: number, default: 1.5}
          spec:
            type: object
            properties:
              args: *part
              power-supply_unit: *part
              HTTPProxy: *part
              volt9: {type: string}
              pulumi: {type: boolean}
              elementType: {type: string}
              x-kubernetes-list-type: {type: string}
              "-": {type: string}
              hidden: {type: object, properties: {"-": *part}}
              hiddenItems: {type: array, items: {type: object, properties: {"-": *part}}}
              $schema: {type: string}
              wings:
                type: object
                additionalProperties:
                  type: array
                  items: {type: object, additionalProperties: {type: array, items: *part}}
              port:
                x-kubernetes-int-or-string: true
                anyOf: [{type: integer}, {type: string}]
              ports: {type: array, items: {x-kubernetes-int-or-string: true}}
              limits: {type: object, additionalProperties: {x-kubernetes-int-or-string: true}}
              maybe: {type: string, nullable: true}
              address: {type: string, oneOf: [{format: ipv4}, {format: ipv6}]}
              anything: {x-kubernetes-preserve-unknown-fields: true}
              raw: {type: object, x-kubernetes-preserve-unknown-fields: true, properties: {part: *part}}
              rawList: {type: array, x-kubernetes-preserve-unknown-fields: true, items: *part}
              rawItems: {type: array, items: {type: object, x-kubernetes-preserve-unknown-fields: true}}
              labels: {type: object}
              rooms: {type: object, additionalProperties: *part}
              scenes: {type: object, additionalProperties: {type: array, items: *part}}
              floors:
                type: object
                additionalProperties: {type: object, additionalProperties: {type: array, items: *part}}
              bulbs: {type: array, description: The bulbs., items: *part}
              grid: {type: array, items: {type: array, items: *part}}
              template: {type: object, x-kubernetes-embedded-resource: true, properties: {spec: *part}}
              manifest:
                type: object
                x-kubernetes-embedded-resource: true
                x-kubernetes-preserve-unknown-fields: true
              firmware:
                type: object
                properties:
                  version: {type: string}
                  patch: {type: object, properties: {part: *part}}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: secrets.vault.k8s.io}
spec:
  group: vault.k8s.io
  scope: Namespaced
  names: {kind: Secret, plural: secrets, listKind: Safe}
  versions:
  - name: v2beta1
    served: true
    storage: true
    schema:
      openAPIV3Schema:
        type: object
        description: Something kept in a vault.
        properties:
          data: {type: object, additionalProperties: {type: string}}
          type: {type: string}
          secret: {type: string}
