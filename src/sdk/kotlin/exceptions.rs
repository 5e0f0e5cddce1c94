//! Everything that pulumi-kotlin hard-codes for particular providers.

enum Exception {
    /// A type is dropped, and references to it go to another whose token differs in case.
    CaseClash { dropped: &'static str, kept: &'static str },
    /// A field is optional although the schema requires it.
    Optional { package: &'static str, class: &'static str, fields: &'static [&'static str] },
}

const EXCEPTIONS: &[Exception] = &[
    Exception::CaseClash {
        dropped: "alicloud:alb/ListenerXforwardedForConfig:ListenerXforwardedForConfig",
        kept: "alicloud:alb/ListenerXForwardedForConfig:ListenerXForwardedForConfig",
    },
    Exception::CaseClash {
        dropped: "azure-native:apimanagement:LlmDiagnosticSettings",
        kept: "azure-native:apimanagement:LLMDiagnosticSettings",
    },
    Exception::CaseClash {
        dropped: "azure-native:dbforpostgresql:StorageAutogrow",
        kept: "azure-native:dbforpostgresql:StorageAutoGrow",
    },
    Exception::CaseClash {
        dropped: "azure-native:network:IpAllocationMethod",
        kept: "azure-native:network:IPAllocationMethod",
    },
    Exception::Optional {
        package: "com.pulumi.gcp.organizations.kotlin.outputs",
        class: "GetProjectResult",
        fields: &["autoCreateNetwork", "skipDelete"],
    },
];

/// The token that stands in for a dropped type.
pub fn replacement(token: &str) -> Option<&'static str> {
    EXCEPTIONS.iter().find_map(|exception| match exception {
        Exception::CaseClash { dropped, kept } if *dropped == token => Some(*kept),
        _ => None,
    })
}

/// The fields of a class that are always optional.
pub fn optional_fields(in_package: &str, stem: &str, suffix: &str) -> &'static [&'static str] {
    let matching = EXCEPTIONS.iter().find_map(|exception| match exception {
        Exception::Optional { package, class, fields }
            if *package == in_package && class.strip_prefix(stem) == Some(suffix) =>
        {
            Some(*fields)
        }
        _ => None,
    });
    matching.unwrap_or_default()
}
