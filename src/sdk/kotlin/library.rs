//! The classes that generated code uses but does not declare, with their public documentation.

/// A class that the SDK uses but does not declare.
#[derive(Debug, PartialEq, Eq)]
pub struct Library {
    pub package: &'static str,
    pub name: &'static str,
    pub url: &'static str,
}

macro_rules! standard {
    ($package:literal, $name:literal, $folder:literal) => {
        &Library {
            package: $package,
            name: $name,
            url: concat!(
                "https://kotlinlang.org/api/core/kotlin-stdlib/",
                $package,
                "/",
                $folder,
                "/"
            ),
        }
    };
}

macro_rules! java_core {
    ($package:literal, $name:literal) => {
        &Library {
            package: concat!("com.pulumi.", $package),
            name: $name,
            url: concat!(
                "https://www.pulumi.com/docs/reference/pkg/java/com/pulumi/",
                $package,
                "/",
                $name,
                ".html"
            ),
        }
    };
}

/// pulumi-kotlin's own reference has no address that outlasts a release, so these lead to the source.
macro_rules! kotlin_core {
    ($package:literal, $name:literal, $file:literal) => {
        &Library {
            package: $package,
            name: $name,
            url: concat!(
                "https://github.com/VirtuslabRnD/pulumi-kotlin/blob/main/sdk/src/main/kotlin/com/pulumi/kotlin/",
                $file,
                ".kt"
            ),
        }
    };
}

pub const ANY: &Library = standard!("kotlin", "Any", "-any");
pub const ARRAY: &Library = standard!("kotlin", "Array", "-array");
pub const BOOLEAN: &Library = standard!("kotlin", "Boolean", "-boolean");
pub const DOUBLE: &Library = standard!("kotlin", "Double", "-double");
pub const ENUM: &Library = standard!("kotlin", "Enum", "-enum");
pub const INT: &Library = standard!("kotlin", "Int", "-int");
pub const PAIR: &Library = standard!("kotlin", "Pair", "-pair");
pub const STRING: &Library = standard!("kotlin", "String", "-string");
pub const UNIT: &Library = standard!("kotlin", "Unit", "-unit");
pub const LIST: &Library = standard!("kotlin.collections", "List", "-list");
pub const MAP: &Library = standard!("kotlin.collections", "Map", "-map");
pub const SET: &Library = standard!("kotlin.collections", "Set", "-set");
pub const ENUM_ENTRIES: &Library = standard!("kotlin.enums", "EnumEntries", "-enum-entries");
pub const JSON_ELEMENT: &Library = &Library {
    package: "kotlinx.serialization.json",
    name: "JsonElement",
    url: "https://kotlinlang.org/api/kotlinx.serialization/kotlinx-serialization-json/kotlinx.serialization.json/-json-element/",
};

pub const ARCHIVE: &Library = java_core!("asset", "Archive");
pub const ASSET_OR_ARCHIVE: &Library = java_core!("asset", "AssetOrArchive");
pub const EITHER: &Library = java_core!("core", "Either");
pub const OUTPUT: &Library = java_core!("core", "Output");
pub const JAVA_RESOURCE: &Library = java_core!("resources", "Resource");

pub const CONVERTIBLE: &Library = kotlin_core!("com.pulumi.kotlin", "ConvertibleToJava", "Common");
pub const RESOURCE: &Library = kotlin_core!("com.pulumi.kotlin", "KotlinResource", "Common");
pub const CUSTOM: &Library = kotlin_core!("com.pulumi.kotlin", "KotlinCustomResource", "Common");
pub const COMPONENT: &Library =
    kotlin_core!("com.pulumi.kotlin", "KotlinComponentResource", "Common");
pub const PROVIDER: &Library =
    kotlin_core!("com.pulumi.kotlin", "KotlinProviderResource", "Common");
pub const MAPPER: &Library = kotlin_core!("com.pulumi.kotlin", "ResourceMapper", "ResourceMapping");

/// The options class of a custom resource, and its builder.
pub const CUSTOM_OPTIONS: [&Library; 2] = [
    kotlin_core!(
        "com.pulumi.kotlin.options",
        "CustomResourceOptions",
        "options/CustomResourceOptions"
    ),
    kotlin_core!(
        "com.pulumi.kotlin.options",
        "CustomResourceOptionsBuilder",
        "options/CustomResourceOptions"
    ),
];
/// The options class of a component, and its builder.
pub const COMPONENT_OPTIONS: [&Library; 2] = [
    kotlin_core!(
        "com.pulumi.kotlin.options",
        "ComponentResourceOptions",
        "options/ComponentResourceOptions"
    ),
    kotlin_core!(
        "com.pulumi.kotlin.options",
        "ComponentResourceOptionsBuilder",
        "options/ComponentResourceOptions"
    ),
];
