//! `provdoc api --lang kotlin`: the declarations that pulumi-kotlin generates.

use serde_json::{Value, json};

use crate::support::{Project, Run, assert_contains};

struct Listing(Run);

impl Listing {
    /// Lists a package called `my-shop` that has these keys.
    fn of(mut schema: Value) -> Self {
        schema.as_object_mut().unwrap().entry("name").or_insert("my-shop".into());
        Self(Project::with_schema(&schema).ok(&["api", "--lang", "kotlin", "schemas"]))
    }

    fn rows(&self) -> impl Iterator<Item = Vec<&str>> {
        self.0.stdout.lines().map(|line| line.split('\t').collect())
    }

    fn signatures(&self, symbol: &str) -> Vec<&str> {
        self.rows().filter(|row| row[1] == symbol).map(|row| row[3]).collect()
    }

    fn packages(&self, symbol: &str) -> Vec<&str> {
        self.rows().filter(|row| row[1] == symbol).map(|row| row[0]).collect()
    }
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/my-shop:index:{name}")})
}

fn string() -> Value {
    json!({"type": "string"})
}

#[test]
fn a_resource_has_a_class_arguments_a_builder_and_two_functions() {
    let sdk = Listing::of(json!({"resources": {"my-shop:index:IPCart": {
        "inputProperties": {"$owner": string()},
        "requiredInputs": ["$owner"],
        "properties": {"total": {"type": "number"}, "urn": string()},
    }}}));
    assert_eq!(sdk.signatures("IPCart"), ["class IPCart : KotlinCustomResource"]);
    assert_eq!(sdk.signatures("IPCart.total"), ["val total: Output<Double>?"]);
    assert!(sdk.signatures("IPCart.urn").is_empty());
    assert_eq!(
        sdk.signatures("IPCartArgs.IPCartArgs"),
        ["constructor(owner: Output<String>? = null)"]
    );
    assert_eq!(
        sdk.signatures("ipCart"),
        [
            "fun ipCart(name: String): IPCart",
            "suspend fun ipCart(name: String, block: suspend IPCartResourceBuilder.() -> Unit): IPCart",
        ]
    );
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn packages_follow_the_module_format_and_the_java_settings() {
    let sdk = Listing::of(json!({
        "meta": {"moduleFormat": "([a-z-]+)/.*"},
        "language": {"java": {"basePackage": "org.acme", "packages": {"pay": "money.v1"}}},
        "provider": {},
        "resources": {"my-shop:pay/a:A": {}, "my-shop:in-store/b:B": {}, "my-shop:indexing/c:C": {}, "my-shop:X/d:D": {}},
    }));
    assert_eq!(sdk.packages("A"), ["org.acme.myshop.money.v1.kotlin"]);
    assert_eq!(sdk.packages("B"), ["org.acme.myshop.instore.kotlin"]);
    for in_root in ["C", "D", "MyShopProvider"] {
        assert_eq!(sdk.packages(in_root), ["org.acme.myshop.kotlin"], "{in_root}");
    }
}

#[test]
fn a_type_is_declared_once_for_each_use_that_reaches_it() {
    let object = json!({"type": "object", "properties": {"a": string()}, "required": ["a"]});
    let sdk = Listing::of(json!({
        "resources": {"my-shop:index:Cart": {"inputProperties": {"x": to("Line")}}},
        "functions": {"my-shop:index:find": {"inputs": {"properties": {"x": to("Line")}}, "outputs": {}}},
        "types": {"my-shop:index:Line": object, "my-shop:index:Unused": object},
    }));
    assert_eq!(sdk.signatures("LineArgs.a"), ["val a: Output<String>"]);
    assert_eq!(sdk.signatures("Line.a"), ["val a: String"]);
    assert_eq!(sdk.packages("Line"), ["com.pulumi.myshop.kotlin.inputs"]);
    assert!(!sdk.0.stdout.contains("Unused"));
}

#[test]
fn schema_types_become_kotlin_types() {
    let cases = [
        (json!({"oneOf": [string(), to("Line")]}), "Either<String, Line>"),
        (json!({"oneOf": [string(), string(), string()]}), "String"),
        (json!({"oneOf": [string(), to("Line"), {"type": "integer"}]}), "Any"),
        (
            json!({"type": "object", "additionalProperties": {"type": "boolean"}}),
            "Map<String, Boolean>",
        ),
        (json!({"type": "object", "properties": {"a": to("Line")}}), "Map<String, String>"),
        (json!({"additionalProperties": string()}), "Map<String, String>"),
        (json!({"type": "array", "items": {"$ref": "pulumi.json#/Asset"}}), "List<AssetOrArchive>"),
        (json!({"$ref": "#/types/my-shop%3Aindex%3ALine"}), "Line"),
        (json!({"$ref": "#/resources/my-shop:index:Cart"}), "String"),
        (to("LINE"), "String"),
    ];
    let outputs: serde_json::Map<_, _> =
        (0..).zip(&cases).map(|(n, case)| (format!("p{n}"), case.0.clone())).collect();
    let sdk = Listing::of(json!({
        "resources": {"my-shop:index:Cart": {"properties": outputs}},
        "types": {"my-shop:index:Line": {"type": "object"}},
    }));
    for (n, (_, expected)) in cases.iter().enumerate() {
        assert_eq!(
            sdk.signatures(&format!("Cart.p{n}")),
            [format!("val p{n}: Output<{expected}>?")]
        );
    }
}

#[test]
fn a_function_has_three_overloads_and_its_result_avoids_a_type() {
    let sdk = Listing::of(json!({
        "functions": {"my-shop:index:getPrice": {
            "inputs": {"properties": {"sku": string(), "$day": string()}, "required": ["sku"]},
            "outputs": {"properties": {"detail": to("GetPriceResult")}},
        }},
        "types": {"my-shop:index:GetPriceResult": {"type": "object"}},
    }));
    assert_eq!(
        sdk.signatures("MyShopFunctions.getPrice"),
        [
            "suspend fun getPrice(argument: GetPricePlainArgs): GetPriceInvokeResult",
            "suspend fun getPrice(argument: suspend GetPricePlainArgsBuilder.() -> Unit): GetPriceInvokeResult",
            "suspend fun getPrice(sku: String, $day: String? = null): GetPriceInvokeResult",
        ]
    );
}

#[test]
fn enum_values_become_identifiers() {
    let values = ["*", "7", "dark-blue", "a.b  c", "12x", "class", "Class_"]
        .map(|value| json!({"value": value}));
    let sdk = Listing::of(json!({
        "resources": {"my-shop:index:Cart": {"properties": {"tone": to("Tone")}}},
        "types": {"my-shop:index:Tone": {"type": "string", "enum": values}},
    }));
    let entries: Vec<_> = sdk.rows().filter(|row| row[2] == "entry").map(|row| row[3]).collect();
    assert_eq!(entries, ["A_b_c", "Asterisk", "Class_", "Darkblue", "Seven", "_12x"]);
}

#[test]
fn the_generators_own_exceptions_apply() {
    let twin = json!({"type": "string", "enum": [{"value": "a"}]});
    let azure = Listing::of(json!({
        "name": "azure-native",
        "resources": {"azure-native:network:Nic": {
            "properties": {"method": {"$ref": "#/types/azure-native:network:IpAllocationMethod"}},
        }},
        "types": {"azure-native:network:IpAllocationMethod": twin, "azure-native:network:IPAllocationMethod": twin},
    }));
    assert_eq!(azure.signatures("Nic.method"), ["val method: Output<IPAllocationMethod>?"]);
    assert_eq!((azure.signatures("IpAllocationMethod").len(), azure.0.stderr.as_str()), (0, ""));

    let gcp = Listing::of(json!({"name": "gcp", "functions": {"gcp:organizations:getProject": {
        "outputs": {"properties": {"skipDelete": string(), "id": string()}, "required": ["skipDelete", "id"]},
    }}}));
    let constructor = gcp.signatures("GetProjectResult.GetProjectResult");
    assert_eq!(constructor, ["constructor(skipDelete: String? = null, id: String)"]);
}

#[test]
fn a_later_class_replaces_an_earlier_one_with_a_warning() {
    let sdk =
        Listing::of(json!({"resources": {"my-shop:index:Cart": {}, "my-shop:index:CartArgs": {}}}));
    assert_eq!(sdk.signatures("CartArgs"), ["class CartArgs : KotlinCustomResource"]);
    assert!(sdk.signatures("CartArgsBuilder").is_empty());
    assert_contains(&sdk.0.stderr, "`my-shop:index:Cart` loses a class");
}

#[test]
fn names_that_the_generator_rejects_are_documented_with_one_warning_per_cause() {
    let sdk = Listing::of(json!({
        "namespace": "unknown-to-the-generator",
        "resources": {"my-shop:pay/v1:Card": {"properties": {"a.b": string(), "c.d": to("Level")}}},
        "types": {"my-shop:index:Level": {"type": "integer", "enum": [{"value": 1}, {"value": 20}]}},
    }));
    assert_eq!(sdk.packages("Card"), ["com.pulumi.myshop.pay.v1.kotlin"]);
    assert_eq!([sdk.signatures("Level.One"), sdk.signatures("Level._20")], [["One"], ["_20"]]);
    assert_eq!(sdk.0.stderr.matches("kotlin-unsupported").count(), 3, "{}", sdk.0.stderr);
    assert_contains(
        &sdk.0.stderr,
        "`a.b` of `my-shop:pay/v1:Card` has a `.` in its name (and 1 more",
    );
}

#[test]
fn a_function_without_outputs_returns_nothing() {
    let sdk = Listing::of(json!({"functions": {"my-shop:index:ping": {}}}));
    assert_eq!(sdk.signatures("MyShopFunctions.ping"), ["suspend fun ping()"]);
    assert_contains(&sdk.0.stderr, "`my-shop:index:ping` has no `outputs`");
}

#[test]
fn a_chain_of_ten_thousand_types_is_reached_to_its_end() {
    let link = |n: u32| json!({"type": "object", "properties": {"next": to(&format!("T{}", (n + 1) % 10_000))}});
    let types: serde_json::Map<_, _> =
        (0..10_000).map(|n| (format!("my-shop:index:T{n}"), link(n))).collect();
    let sdk = Listing::of(
        json!({"resources": {"my-shop:index:R": {"properties": {"first": to("T0")}}}, "types": types}),
    );
    assert_eq!(sdk.signatures("T9999.next"), ["val next: T0? = null"]);
}

#[test]
fn empty_and_malformed_names_are_listed() {
    let sdk = Listing::of(json!({
        "resources": {"my-shop:index:": {"inputProperties": {"$": to("")}}, "Bare": {}},
        "functions": {"my-shop::ßtart": {"outputs": {}}},
        "types": {"my-shop:index:": {"type": "string", "enum": [{"value": ""}, {"value": "-"}]}},
    }));
    assert_eq!(sdk.signatures("Bare"), ["class Bare : KotlinCustomResource"]);
    assert_eq!(sdk.signatures(".Empty"), ["Empty"]);
    assert_eq!(sdk.signatures("Functions"), ["object Functions"]);
}

#[test]
fn a_map_without_a_type_keeps_its_values() {
    let properties = json!({"sizes": {"additionalProperties": {"type": "integer"}}});
    let project = Project::with_schema(
        &json!({"name": "demo", "resources": {"demo:index:Pet": {"properties": properties}}}),
    );
    assert_contains(
        &project.ok(&["api", "--lang", "kotlin", "schemas"]).stdout,
        "val sizes: Output<Map<String, Int>>?",
    );
}
