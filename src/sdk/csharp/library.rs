//! The types of .NET and of Pulumi's core SDK that signatures name, with their public documentation.

use crate::schema::pulumi::Primitive;

/// A type that the SDK uses but does not declare.
#[derive(Debug, PartialEq, Eq)]
pub struct Library {
    /// Empty for a keyword.
    pub namespace: &'static str,
    pub name: &'static str,
    pub url: &'static str,
}

/// The address of a generic type ends in the number of its parameters.
macro_rules! pulumi {
    ($name:literal $(, $parameters:literal)?) => {
        &Library {
            namespace: "Pulumi",
            name: $name,
            url: concat!(
                "https://www.pulumi.com/docs/reference/pkg/dotnet/Pulumi/Pulumi.",
                $name, $("-", $parameters,)? ".html"
            ),
        }
    };
}

macro_rules! dotnet {
    ($namespace:literal, $name:literal, $page:literal) => {
        &Library {
            namespace: $namespace,
            name: $name,
            url: concat!("https://learn.microsoft.com/dotnet/api/system.", $page),
        }
    };
}

pub const ARCHIVE: &Library = pulumi!("Archive");
pub const ASSET_OR_ARCHIVE: &Library = pulumi!("AssetOrArchive");
pub const CALL_ARGS: &Library = pulumi!("CallArgs");
pub const COMPONENT_RESOURCE: &Library = pulumi!("ComponentResource");
pub const COMPONENT_RESOURCE_OPTIONS: &Library = pulumi!("ComponentResourceOptions");
pub const CUSTOM_RESOURCE: &Library = pulumi!("CustomResource");
pub const CUSTOM_RESOURCE_OPTIONS: &Library = pulumi!("CustomResourceOptions");
pub const INPUT: &Library = pulumi!("Input", 1);
pub const INPUT_JSON: &Library = pulumi!("InputJson");
pub const INPUT_LIST: &Library = pulumi!("InputList", 1);
pub const INPUT_MAP: &Library = pulumi!("InputMap", 1);
pub const INPUT_UNION: &Library = pulumi!("InputUnion", 2);
pub const INVOKE_ARGS: &Library = pulumi!("InvokeArgs");
pub const INVOKE_OPTIONS: &Library = pulumi!("InvokeOptions");
pub const INVOKE_OUTPUT_OPTIONS: &Library = pulumi!("InvokeOutputOptions");
pub const OUTPUT: &Library = pulumi!("Output", 1);
pub const PROVIDER_RESOURCE: &Library = pulumi!("ProviderResource");
pub const RESOURCE_ARGS: &Library = pulumi!("ResourceArgs");
pub const UNION: &Library = pulumi!("Union", 2);

pub const BOOL: &Library = dotnet!("", "bool", "boolean");
pub const DOUBLE: &Library = dotnet!("", "double", "double");
pub const INT: &Library = dotnet!("", "int", "int32");
pub const OBJECT: &Library = dotnet!("", "object", "object");
pub const STRING: &Library = dotnet!("", "string", "string");
pub const EQUATABLE: &Library = dotnet!("System", "IEquatable", "iequatable-1");
pub const LIST: &Library =
    dotnet!("System.Collections.Generic", "List", "collections.generic.list-1");
pub const DICTIONARY: &Library =
    dotnet!("System.Collections.Generic", "Dictionary", "collections.generic.dictionary-2");
pub const IMMUTABLE_ARRAY: &Library = dotnet!(
    "System.Collections.Immutable",
    "ImmutableArray",
    "collections.immutable.immutablearray-1"
);
pub const IMMUTABLE_DICTIONARY: &Library = dotnet!(
    "System.Collections.Immutable",
    "ImmutableDictionary",
    "collections.immutable.immutabledictionary-2"
);
/// The generator always writes this one in full.
pub const JSON_ELEMENT: &Library =
    dotnet!("System.Text.Json", "System.Text.Json.JsonElement", "text.json.jsonelement");
pub const TASK: &Library = dotnet!("System.Threading.Tasks", "Task", "threading.tasks.task");
pub const TASK_OF: &Library = dotnet!("System.Threading.Tasks", "Task", "threading.tasks.task-1");

pub fn primitive(primitive: Primitive) -> &'static Library {
    match primitive {
        Primitive::Boolean => BOOL,
        Primitive::Integer => INT,
        Primitive::Number => DOUBLE,
        Primitive::String => STRING,
    }
}
