//! Kubernetes' own types inside a CRD. A CRD has no names for types, so they are known by their fields.

use std::sync::LazyLock;

use super::fields::levels;
use super::{Field, Schema};

/// The site forwards this to its current release. A release's own address goes when that does.
const REFERENCE: &str = "https://kubernetes.io/docs/reference/generated/kubernetes-api/latest/";

/// One of Kubernetes' common types.
///
/// In its lists, `name=Type` must be another of these types, and `name!` must have no fields or
/// allowed values. Both tell a type with few fields from an operator's own that is named alike.
struct Known {
    name: &'static str,
    /// Its API version and group, as the anchors of Kubernetes' reference have them.
    group: &'static str,
    /// Every release that serves CRDs of `v1` has these.
    fields: &'static str,
    later_fields: &'static str,
}

const fn known(
    name: &'static str,
    group: &'static str,
    fields: &'static str,
    later_fields: &'static str,
) -> Known {
    Known { name, group, fields, later_fields }
}

const CORE: &str = "v1-core";
const CONTAINER: &str = "args command env envFrom image imagePullPolicy lifecycle livenessProbe name \
    ports readinessProbe resources securityContext stdin stdinOnce terminationMessagePath \
    terminationMessagePolicy tty volumeDevices volumeMounts workingDir";
const LATER_IN_CONTAINER: &str = "resizePolicy restartPolicy restartPolicyRules startupProbe";

#[rustfmt::skip]
static KNOWN: [Known; 32] = [
    known("PodTemplateSpec", CORE, "metadata spec=PodSpec", ""),
    known("PodSpec", CORE,
        "activeDeadlineSeconds affinity automountServiceAccountToken containers dnsConfig dnsPolicy \
         enableServiceLinks hostAliases hostIPC hostNetwork hostPID hostname imagePullSecrets \
         initContainers nodeName nodeSelector priority priorityClassName readinessGates restartPolicy \
         runtimeClassName schedulerName securityContext serviceAccount serviceAccountName \
         shareProcessNamespace subdomain terminationGracePeriodSeconds tolerations volumes",
        "ephemeralContainers hostUsers hostnameOverride os overhead preemptionPolicy resourceClaims \
         resources schedulingGates schedulingGroup setHostnameAsFQDN topologySpreadConstraints \
         workloadRef"),
    known("Container", CORE, CONTAINER, LATER_IN_CONTAINER),
    known("EphemeralContainer", CORE, CONTAINER,
        "resizePolicy restartPolicy restartPolicyRules startupProbe targetContainerName"),
    known("ContainerPort", CORE, "containerPort hostIP hostPort name protocol", ""),
    known("EnvVar", CORE, "name! value! valueFrom=EnvVarSource", ""),
    known("EnvVarSource", CORE, "configMapKeyRef fieldRef resourceFieldRef secretKeyRef", "fileKeyRef"),
    known("EnvFromSource", CORE, "configMapRef prefix! secretRef", ""),
    known("ResourceRequirements", CORE, "limits! requests!", "claims"),
    known("Probe", CORE,
        "exec failureThreshold httpGet initialDelaySeconds periodSeconds successThreshold tcpSocket \
         timeoutSeconds",
        "grpc terminationGracePeriodSeconds"),
    known("Lifecycle", CORE, "postStart=LifecycleHandler preStop=LifecycleHandler", "stopSignal"),
    known("LifecycleHandler", CORE, "exec httpGet tcpSocket", "sleep"),
    known("SecurityContext", CORE,
        "allowPrivilegeEscalation capabilities privileged procMount readOnlyRootFilesystem runAsGroup \
         runAsNonRoot runAsUser seLinuxOptions",
        "appArmorProfile seccompProfile windowsOptions"),
    known("PodSecurityContext", CORE,
        "fsGroup runAsGroup runAsNonRoot runAsUser seLinuxOptions supplementalGroups sysctls",
        "appArmorProfile fsGroupChangePolicy seLinuxChangePolicy seccompProfile \
         supplementalGroupsPolicy windowsOptions"),
    known("Volume", CORE,
        "awsElasticBlockStore azureDisk azureFile cephfs cinder configMap csi downwardAPI emptyDir fc \
         flexVolume flocker gcePersistentDisk gitRepo glusterfs hostPath iscsi name nfs \
         persistentVolumeClaim photonPersistentDisk portworxVolume projected quobyte rbd scaleIO secret \
         storageos vsphereVolume",
        "ephemeral image"),
    known("VolumeMount", CORE, "mountPath mountPropagation name readOnly subPath subPathExpr",
        "recursiveReadOnly"),
    known("VolumeProjection", CORE, "configMap downwardAPI secret serviceAccountToken",
        "clusterTrustBundle podCertificate"),
    known("PersistentVolumeClaimSpec", CORE,
        "accessModes dataSource resources selector storageClassName volumeMode volumeName",
        "dataSourceRef volumeAttributesClassName"),
    known("Affinity", CORE, "nodeAffinity=NodeAffinity podAffinity podAntiAffinity", ""),
    known("NodeAffinity", CORE,
        "preferredDuringSchedulingIgnoredDuringExecution \
         requiredDuringSchedulingIgnoredDuringExecution=NodeSelector", ""),
    known("NodeSelector", CORE, "nodeSelectorTerms=NodeSelectorTerm", ""),
    known("NodeSelectorTerm", CORE, "matchExpressions matchFields", ""),
    known("PodAffinityTerm", CORE, "labelSelector namespaces topologyKey",
        "matchLabelKeys mismatchLabelKeys namespaceSelector"),
    known("Toleration", CORE, "effect key operator tolerationSeconds value", ""),
    known("TopologySpreadConstraint", CORE, "labelSelector maxSkew topologyKey whenUnsatisfiable",
        "matchLabelKeys minDomains nodeAffinityPolicy nodeTaintsPolicy"),
    known("ServiceSpec", CORE,
        "clusterIP externalIPs externalName externalTrafficPolicy healthCheckNodePort loadBalancerIP \
         loadBalancerSourceRanges ports publishNotReadyAddresses selector sessionAffinity \
         sessionAffinityConfig type",
        "allocateLoadBalancerNodePorts clusterIPs internalTrafficPolicy ipFamilies ipFamily \
         ipFamilyPolicy loadBalancerClass topologyKeys trafficDistribution"),
    known("ObjectReference", CORE, "apiVersion fieldPath kind! name namespace resourceVersion uid", ""),
    known("DeploymentSpec", "v1-apps",
        "minReadySeconds paused progressDeadlineSeconds replicas revisionHistoryLimit selector strategy \
         template=PodTemplateSpec", ""),
    known("StatefulSetSpec", "v1-apps",
        "podManagementPolicy replicas revisionHistoryLimit selector serviceName template=PodTemplateSpec \
         updateStrategy volumeClaimTemplates",
        "minReadySeconds ordinals persistentVolumeClaimRetentionPolicy"),
    known("JobSpec", "v1-batch",
        "activeDeadlineSeconds backoffLimit completions manualSelector parallelism selector \
         template=PodTemplateSpec ttlSecondsAfterFinished",
        "backoffLimitPerIndex completionMode managedBy maxFailedIndexes podFailurePolicy \
         podReplacementPolicy successPolicy suspend"),
    known("LabelSelector", "v1-meta", "matchExpressions matchLabels!", ""),
    known("Condition", "v1-meta", "lastTransitionTime message observedGeneration reason! status type!", ""),
];

/// An object with more is none of these types, even with some fields of its own.
const MAX_FIELDS: usize = 64;

/// A value that has all the fields of one of Kubernetes' types.
#[derive(Clone, Copy)]
pub struct Embedded {
    known: &'static Known,
    /// How many other fields it has, which are the operator's own or newer than provdoc.
    pub extra_fields: usize,
}

impl Embedded {
    /// The type of a value, or of the items of a list or a map.
    pub fn of(schema: &Schema) -> Option<Self> {
        let object = levels(schema).find(|level| !level.fields.is_empty())?;
        if object.fields.len() > MAX_FIELDS {
            return None;
        }
        // Nearly every type is ruled out by its first field.
        static FIRST_FIELDS: LazyLock<[&str; KNOWN.len()]> = LazyLock::new(|| {
            KNOWN.each_ref().map(|it| it.fields.split([' ', '=', '!']).next().unwrap_or_default())
        });
        let likely = KNOWN.iter().zip(&*FIRST_FIELDS).filter(|(_, it)| object.field(it).is_some());
        let fitting = likely.filter_map(|(known, _)| Self::as_known(object, known));
        fitting.min_by_key(|embedded| embedded.extra_fields)
    }

    fn as_known(object: &Schema, known: &'static Known) -> Option<Self> {
        if !known.fields.split(' ').all(|wanted| has(object, wanted)) {
            return None;
        }
        let mut embedded = Self { known, extra_fields: 0 };
        for Field { name, schema } in &object.fields {
            if !embedded.has_field(name) {
                embedded.extra_fields += 1;
            } else if has_rules(schema) {
                // Kubernetes' types have no CEL rules, so its reference would not tell of these.
                return None;
            }
        }
        (4 * embedded.extra_fields <= known.fields.split(' ').count()).then_some(embedded)
    }

    pub fn name(self) -> &'static str {
        self.known.name
    }

    /// Where Kubernetes documents it.
    pub fn url(self) -> String {
        format!("{REFERENCE}#{}-{}", self.known.name.to_lowercase(), self.known.group)
    }

    /// Whether Kubernetes' type has a field of this name.
    pub fn has_field(self, name: &str) -> bool {
        let mut all = self.known.fields.split(' ').chain(self.known.later_fields.split(' '));
        !name.is_empty() && all.any(|field| field.split(['=', '!']).next() == Some(name))
    }
}

fn has(object: &Schema, wanted: &str) -> bool {
    if let Some((name, ty)) = wanted.split_once('=') {
        let embedded = object.field(name).and_then(|schema| Embedded::of(schema));
        embedded.is_some_and(|it| it.name() == ty && it.extra_fields == 0)
    } else if let Some(name) = wanted.strip_suffix('!') {
        let is_plain = |level: &Schema| level.fields.is_empty() && level.allowed.is_empty();
        object.field(name).is_some_and(|schema| levels(schema).all(is_plain))
    } else {
        object.field(wanted).is_some()
    }
}

fn has_rules(schema: &Schema) -> bool {
    levels(schema).any(|level| {
        !level.rules.is_empty() || level.fields.iter().any(|field| has_rules(&field.schema))
    })
}
