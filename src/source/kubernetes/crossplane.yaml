# What Crossplane 2 adds to the kinds of an XRD. `crossplane.rs` chooses among these.

# In the `spec` of every kind, or in `spec.crossplane`.
selection:
  compositionRef:
    description: The Composition to use.
    type: object
    required: [name]
    properties: {name: &text {type: string}}
  compositionSelector:
    description: Chooses the Composition by its labels.
    type: object
    required: [matchLabels]
    properties: &labels
      matchLabels: {type: object, additionalProperties: *text}
  compositionRevisionRef:
    description: The revision of the Composition to use.
    type: object
    required: [name]
    properties: {name: *text}
  compositionRevisionSelector:
    description: Chooses the revision of the Composition by its labels.
    type: object
    required: [matchLabels]
    properties: *labels
  compositionUpdatePolicy:
    description: Whether a new revision of the Composition is taken up by itself.
    type: string
    enum: [Automatic, Manual]

composite:
  resourceRefs:
    description: The composed resources. Crossplane keeps this list.
    type: array
    x-kubernetes-list-type: atomic
    items:
      type: object
      required: [apiVersion, kind]
      properties: {apiVersion: *text, kind: *text, name: *text, namespace: *text}

legacyComposite:
  claimRef:
    description: The claim that this resource is bound to.
    type: object
    required: [apiVersion, kind, namespace, name]
    properties: {apiVersion: *text, kind: *text, name: *text, namespace: *text}
  writeConnectionSecretToRef:
    description: The Secret that receives the connection details.
    type: object
    required: [name, namespace]
    properties: {name: *text, namespace: *text}

claim:
  compositeDeletePolicy:
    description: How the composite resource is deleted with this claim.
    type: string
    enum: [Background, Foreground]
  resourceRef:
    description: The composite resource that this claim is bound to.
    type: object
    required: [apiVersion, kind, name]
    properties: {apiVersion: *text, kind: *text, name: *text}
  writeConnectionSecretToRef:
    description: The Secret in the claim's namespace that receives the connection details.
    type: object
    required: [name]
    properties: {name: *text}

status:
  conditions:
    description: What Crossplane last observed, such as `Synced` and `Ready`.
    type: array
    x-kubernetes-list-type: map
    x-kubernetes-list-map-keys: [type]
    items:
      type: object
      required: [lastTransitionTime, reason, status, type]
      properties:
        lastTransitionTime: &time {type: string, format: date-time}
        message: *text
        observedGeneration: {type: integer, format: int64}
        reason: *text
        status: *text
        type: *text

legacyStatus:
  claimConditionTypes:
    description: The types of the conditions that are copied to the claim.
    type: array
    x-kubernetes-list-type: set
    items: *text
  connectionDetails:
    description: When the connection details were last written.
    type: object
    properties: {lastPublishedTime: *time}
