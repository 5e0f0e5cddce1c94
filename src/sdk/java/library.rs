//! The classes that generated code uses but does not declare, with their public Javadoc.

use super::types::Class;

macro_rules! jdk {
    ($package:literal, $folder:literal, $name:literal) => {
        Class::library(
            $package,
            $name,
            concat!(
                "https://docs.oracle.com/en/java/javase/11/docs/api/java.base/",
                $folder,
                "/",
                $name,
                ".html"
            ),
        )
    };
}

macro_rules! pulumi {
    ($package:literal, $name:literal) => {
        Class::library(
            concat!("com.pulumi.", $package),
            $name,
            concat!(
                "https://www.pulumi.com/docs/reference/pkg/java/com/pulumi/",
                $package,
                "/",
                $name,
                ".html"
            ),
        )
    };
}

pub const BOOLEAN: Class = jdk!("java.lang", "java/lang", "Boolean");
pub const DOUBLE: Class = jdk!("java.lang", "java/lang", "Double");
pub const INTEGER: Class = jdk!("java.lang", "java/lang", "Integer");
pub const OBJECT: Class = jdk!("java.lang", "java/lang", "Object");
pub const STRING: Class = jdk!("java.lang", "java/lang", "String");
pub const VOID: Class = jdk!("java.lang", "java/lang", "Void");
pub const LIST: Class = jdk!("java.util", "java/util", "List");
pub const MAP: Class = jdk!("java.util", "java/util", "Map");
pub const OPTIONAL: Class = jdk!("java.util", "java/util", "Optional");
pub const FUTURE: Class = jdk!("java.util.concurrent", "java/util/concurrent", "CompletableFuture");

pub const ARCHIVE: Class = pulumi!("asset", "Archive");
pub const ASSET_OR_ARCHIVE: Class = pulumi!("asset", "AssetOrArchive");
pub const FILE_ARCHIVE: Class = pulumi!("asset", "FileArchive");
pub const FILE_ASSET: Class = pulumi!("asset", "FileAsset");
pub const EITHER: Class = pulumi!("core", "Either");
pub const OUTPUT: Class = pulumi!("core", "Output");
pub const INVOKE_OPTIONS: Class = pulumi!("deployment", "InvokeOptions");
pub const INVOKE_OUTPUT_OPTIONS: Class = pulumi!("deployment", "InvokeOutputOptions");
pub const COMPONENT: Class = pulumi!("resources", "ComponentResource");
pub const COMPONENT_OPTIONS: Class = pulumi!("resources", "ComponentResourceOptions");
pub const CUSTOM: Class = pulumi!("resources", "CustomResource");
pub const CUSTOM_OPTIONS: Class = pulumi!("resources", "CustomResourceOptions");
pub const INVOKE_ARGS: Class = pulumi!("resources", "InvokeArgs");
pub const PROVIDER: Class = pulumi!("resources", "ProviderResource");
pub const RESOURCE_ARGS: Class = pulumi!("resources", "ResourceArgs");

pub const NULLABLE: Class = Class::library(
    "javax.annotation",
    "Nullable",
    "https://javadoc.io/doc/com.google.code.findbugs/jsr305/latest/javax/annotation/Nullable.html",
);
pub const JSON_ELEMENT: Class = Class::library(
    "com.google.gson",
    "JsonElement",
    "https://javadoc.io/doc/com.google.code.gson/gson/latest/com.google.gson/com/google/gson/JsonElement.html",
);
pub const JSON_PRIMITIVE: Class = Class::library(
    "com.google.gson",
    "JsonPrimitive",
    "https://javadoc.io/doc/com.google.code.gson/gson/latest/com.google.gson/com/google/gson/JsonPrimitive.html",
);
