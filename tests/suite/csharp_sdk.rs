//! `provdoc api --lang csharp`: the declarations that Pulumi's .NET generator writes.

use serde_json::{Value, json};

use crate::crd::lamp;
use crate::support::{Project, Run, assert_contains};

struct Listing(Run);

impl Listing {
    /// Lists a package that has these keys. It is called `my-shop` unless they say otherwise.
    fn of(schema: Value) -> Self {
        Self::with_import(schema, &json!({"name": "other"}))
    }

    fn with_import(mut schema: Value, import: &Value) -> Self {
        schema.as_object_mut().unwrap().entry("name").or_insert("my-shop".into());
        let project = Project::with_schema(&schema);
        project.write_json("other.json", import);
        Self(project.ok(&["api", "--lang", "csharp", "schemas", "--import", "other.json"]))
    }

    fn column(&self, symbol: &str, column: usize) -> Vec<&str> {
        let rows = self.0.stdout.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        rows.filter(|row| row[1] == symbol).map(|row| row[column]).collect()
    }

    fn signatures(&self, symbol: &str) -> Vec<&str> {
        self.column(symbol, 3)
    }

    fn namespaces(&self, symbol: &str) -> Vec<&str> {
        self.column(symbol, 0)
    }

    /// The type of a property or field.
    #[track_caller]
    fn type_of(&self, symbol: &str) -> &str {
        let [signature] = self.signatures(symbol)[..] else { panic!("not one {symbol}") };
        let start = signature.split(" {").next().unwrap().rsplit_once(' ').unwrap().0;
        ["public ", "static ", "readonly "].iter().fold(start, |rest, m| rest.trim_start_matches(m))
    }
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/my-shop:{name}")})
}

fn of(kind: &str) -> Value {
    json!({"type": kind})
}

fn list(items: Value) -> Value {
    json!({"type": "array", "items": items})
}

fn with(mut value: Value, key: &str) -> Value {
    value[key] = true.into();
    value
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties})
}

fn types() -> Value {
    json!({
        "my-shop:index:Line": object(json!({"sku": of("string")})),
        "my-shop:back/office:Desk": object(json!({})),
        "my-shop:index:Size": {"type": "string", "enum": [{"value": "s"}]},
    })
}

/// A resource that has these properties as inputs and outputs.
fn cart(properties: &Value, required: &[&str], settings: Value) -> Value {
    json!({
        "language": {"csharp": settings},
        "types": types(),
        "resources": {"my-shop:index:Cart": {
            "inputProperties": properties, "requiredInputs": required,
            "properties": properties, "required": required,
        }},
    })
}

#[test]
fn a_resource_has_a_constructor_get_arguments_and_state() {
    let sdk = Listing::of(json!({"types": types(), "resources": {
        "my-shop:index:Cart": {"stateInputs": object(json!({"line": to("index:Line")}))},
        "my-shop:back/check-out:till": {
            "isComponent": true,
            "inputProperties": {"dns-name_x": of("string")}, "requiredInputs": ["dns-name_x"],
        },
    }}));
    assert_eq!(
        sdk.signatures("Cart"),
        ["public partial class Cart : global::Pulumi.CustomResource"]
    );
    assert_eq!(
        sdk.signatures("Cart.Get"),
        ["public static Cart Get(string name, Input<string> id, CartState? state = null, \
          CustomResourceOptions? options = null)"]
    );
    assert_eq!(sdk.type_of("CartState.Line"), "Input<Inputs.LineGetArgs>?");
    assert_eq!(sdk.namespaces("LineArgs"), ["Pulumi.MyShop.Inputs"]);
    assert_eq!(sdk.namespaces("Till"), ["Pulumi.MyShop.Back.CheckOut"]);
    assert_eq!(
        sdk.signatures("Till.Till"),
        ["public Till(string name, TillArgs args, ComponentResourceOptions? options = null)"]
    );
    assert_eq!(sdk.type_of("TillArgs.DnsName_x"), "Input<string>");
    assert_eq!(sdk.signatures("TillArgs.Empty"), ["public static new TillArgs Empty { get; }"]);
    for absent in ["Till.Get", "Provider.Get", "Line", "DeskArgs", "Cart.Id"] {
        assert!(sdk.signatures(absent).is_empty(), "{absent}");
    }
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn each_type_is_spelled_as_an_input_and_as_an_output() {
    let union = |members: &[Value]| json!({"oneOf": members});
    let (string, int) = (of("string"), of("integer"));
    let cases = [
        (to("index:Line"), "Input<Inputs.LineArgs>?", "Outputs.Line?"),
        (
            to("back/office:Desk"),
            "Input<Pulumi.MyShop.Back.Office.Inputs.DeskArgs>?",
            "Pulumi.MyShop.Back.Office.Outputs.Desk?",
        ),
        (to("index:Size"), "Input<Pulumi.MyShop.Size>?", "Pulumi.MyShop.Size?"),
        (list(to("index:Line")), "InputList<Inputs.LineArgs>", "ImmutableArray<Outputs.Line>"),
        (of("object"), "InputMap<string>", "ImmutableDictionary<string, string>?"),
        (with(list(int.clone()), "plain"), "List<Input<int>>", "ImmutableArray<int>"),
        (
            with(list(with(list(with(int.clone(), "plain")), "plain")), "plain"),
            "List<ImmutableArray<int>>",
            "ImmutableArray<ImmutableArray<int>>",
        ),
        (union(&[int.clone(), int.clone()]), "Input<int>?", "int?"),
        (
            union(&[list(int.clone()), string.clone()]),
            "InputUnion<ImmutableArray<int>, string>?",
            "Union<ImmutableArray<int>, string>?",
        ),
        (
            with(union(&[int.clone(), string.clone()]), "plain"),
            "Union<Input<int>, Input<string>>?",
            "Union<int, string>?",
        ),
        (union(&[int.clone(), string, of("boolean")]), "object?", "object?"),
        (union(&[int, to("index:Size")]), "InputUnion<int, Pulumi.MyShop.Size>?", "string?"),
        (json!({"$ref": "pulumi.json#/Json"}), "InputJson?", "System.Text.Json.JsonElement?"),
        (json!({"$ref": "pulumi.json#/Asset"}), "Input<AssetOrArchive>?", "AssetOrArchive?"),
    ];
    let properties = cases.iter().enumerate().map(|(n, case)| (format!("p{n}"), case.0.clone()));
    let sdk = Listing::of(cart(&properties.collect(), &[], json!({})));
    for (n, (_, input, output)) in cases.iter().enumerate() {
        assert_eq!(sdk.type_of(&format!("CartArgs.P{n}")), *input);
        assert_eq!(sdk.type_of(&format!("Cart.P{n}")), format!("Output<{output}>"));
    }
}

#[test]
fn a_secret_input_is_nullable_unless_it_is_a_collection() {
    let properties =
        json!({"key": with(of("string"), "secret"), "keys": with(list(of("string")), "secret")});
    let sdk = Listing::of(cart(&properties, &["key", "keys"], json!({})));
    assert_eq!(sdk.type_of("CartArgs.Key"), "Input<string>?");
    assert_eq!(sdk.type_of("CartArgs.Keys"), "InputList<string>");
}

#[test]
fn a_function_has_an_overload_for_each_way_of_calling_it() {
    let result = object(json!({"net": of("number")}));
    let sdk = Listing::of(json!({"types": types(), "functions": {
        "my-shop:index:getPrice": {"inputs": object(json!({"line": to("index:Line")})), "outputs": result},
        "my-shop:index:invoke": {"inputs": object(json!({})), "outputs": list(of("string"))},
        "my-shop:index:ring": {},
    }}));
    assert_eq!(
        sdk.signatures("GetPrice.Invoke"),
        [
            "public static Output<GetPriceResult> Invoke(GetPriceInvokeArgs args, InvokeOutputOptions options)",
            "public static Output<GetPriceResult> Invoke(GetPriceInvokeArgs? args = null, InvokeOptions? options = null)",
        ]
    );
    assert_eq!(sdk.type_of("GetPriceArgs.Line"), "Inputs.Line?");
    assert_eq!(sdk.signatures("Line"), ["public sealed class Line : global::Pulumi.InvokeArgs"]);
    assert_eq!(sdk.signatures("GetPriceResult.Net"), ["public readonly double? Net"]);
    assert_eq!(
        sdk.signatures("InvokeFunction.InvokeAsync"),
        [
            "public static Task<ImmutableArray<string>> InvokeAsync(InvokeFunctionArgs? args = null, \
          InvokeOptions? options = null)"
        ]
    );
    assert!(sdk.signatures("InvokeFunctionInvokeArgs").is_empty());
    assert_eq!(
        sdk.signatures("Ring.InvokeAsync"),
        ["public static Task InvokeAsync(InvokeOptions? options = null)"]
    );
    assert!(sdk.signatures("Ring.Invoke").is_empty());
}

#[test]
fn positional_inputs_are_parameters_in_their_listed_order() {
    let sdk = Listing::of(json!({"functions": {"my-shop:index:sum": {
        "inputs": {"properties": {"base-": of("integer"), "Terms": list(of("integer"))}, "required": ["Terms"]},
        "multiArgumentInputs": ["Terms", "base-"],
        "outputs": of("integer"),
    }}}));
    assert_eq!(
        sdk.signatures("Sum.InvokeAsync"),
        ["public static async Task<int> InvokeAsync(List<int> terms, int? base- = null, \
          InvokeOptions? invokeOptions = null)"]
    );
    assert_eq!(
        sdk.signatures("Sum.Invoke"),
        ["public static Output<int> Invoke(InputList<int> terms, Input<int?>? base- = null, \
          InvokeOptions? invokeOptions = null)"]
    );
    assert!(sdk.signatures("SumArgs").is_empty());
    assert_contains(&sdk.0.stderr, "`my-shop:index:sum` has a name that makes no identifier");
}

#[test]
fn a_method_has_classes_of_its_own_unless_its_result_is_lifted() {
    let schema = |lift: bool| {
        let this = json!({"$ref": "#/resources/my-shop:index:Cart"});
        json!({
            "language": {"csharp": {"liftSingleValueMethodReturns": lift}},
            "resources": {"my-shop:index:Cart": {"methods": {
                "total": "my-shop:index:Cart/total", "clear": "my-shop:index:Cart/clear",
            }}},
            "functions": {
                "my-shop:index:Cart/total": {
                    "inputs": object(json!({"__self__": this, "tax": of("boolean")})),
                    "outputs": object(json!({"sum": of("number")})),
                },
                "my-shop:index:Cart/clear": {"inputs": object(json!({"__self__": this}))},
            },
        })
    };
    let (sdk, lifted) = (Listing::of(schema(false)), Listing::of(schema(true)));
    assert_eq!(sdk.signatures("Cart.Clear"), ["public void Clear()"]);
    assert_eq!(
        sdk.signatures("Cart.Total"),
        ["public global::Pulumi.Output<CartTotalResult> Total(CartTotalArgs? args = null)"]
    );
    assert_contains(sdk.signatures("CartTotalArgs")[0], ": global::Pulumi.CallArgs");
    assert_contains(lifted.signatures("Cart.Total")[0], "Output<double?> Total(");
    assert!(lifted.signatures("CartTotalResult").is_empty());
}

#[test]
fn only_integers_make_an_enum_and_other_values_a_struct() {
    let sdk = Listing::of(json!({"types": {
        "my-shop:index:Floor": {"type": "integer", "enum": [{"value": 1}, {"value": -1}]},
        "my-shop:index:Rate": {"type": "number", "enum": [{"value": 1e21, "name": "most"}]},
    }}));
    assert_eq!(sdk.signatures("Floor"), ["public enum Floor"]);
    assert_eq!(sdk.signatures("Floor.One"), ["One = 1"]);
    assert_eq!(sdk.signatures("Floor.Floor_1"), ["Floor_1 = -1"]);
    assert_eq!(sdk.signatures("Rate"), ["public readonly struct Rate : IEquatable<Rate>"]);
    assert_eq!(sdk.signatures("Rate.Most"), ["public static Rate Most { get; } = new Rate(1e+21)"]);
    assert_eq!(
        sdk.signatures("Rate.op_Explicit"),
        ["public static explicit operator double(Rate value)"]
    );
    assert_eq!(sdk.signatures("Rate.Equals").len(), 2);
}

#[test]
fn the_bridge_mode_renames_the_objects_that_functions_reach() {
    let line = json!({"line": to("index:Line")});
    let mut schema = cart(&line, &[], json!({"compatibility": "tfbridge20"}));
    assert_eq!(Listing::of(schema.clone()).type_of("Cart.Line"), "Output<Outputs.Line?>");
    schema["functions"] =
        json!({"my-shop:index:getPrice": {"inputs": object(line), "outputs": of("number")}});
    let sdk = Listing::of(schema);
    assert_eq!(sdk.type_of("GetPriceArgs.Line"), "Inputs.LineArgs?");
    assert_eq!(sdk.type_of("CartArgs.Line"), "Input<Inputs.LineInputArgs>?");
    assert_eq!(sdk.type_of("Cart.Line"), "Output<Outputs.LineResult?>");
}

#[test]
fn the_kubernetes_mode_moves_inputs_and_keeps_the_first_of_each_name() {
    let properties = json!({"other": to("apps/v1:Pod"), "size": of("integer")});
    let sdk = Listing::of(json!({
        "language": {"csharp": {"compatibility": "kubernetes20"}},
        "resources": {"my-shop:apps/v1:Pod": {
            "inputProperties": properties, "requiredInputs": ["size"], "properties": properties,
        }},
        "types": {"my-shop:apps/v1:Pod": object(json!({"status": of("string")}))},
    }));
    assert_eq!(sdk.signatures("PodArgs"), ["public class PodArgs : global::Pulumi.ResourceArgs"]);
    assert_eq!(sdk.namespaces("PodArgs.Size"), ["Pulumi.MyShop.Types.Inputs.Apps.V1"]);
    assert!(sdk.signatures("PodArgs.Status").is_empty());
    assert_eq!(sdk.signatures("Pod")[0], "public partial class Pod : KubernetesResource");
    assert_contains(sdk.signatures("Pod.Pod")[0], "Types.Inputs.Apps.V1.PodArgs? args = null");
    assert_eq!(sdk.type_of("Pod.Size"), "Output<int>");
    assert_contains(sdk.signatures("ProviderArgs")[0], "public sealed class");
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn settings_rename_namespaces_resources_and_most_properties() {
    let named = |name: &str| json!({"csharp": {"name": name}});
    let sku = json!({"sku": {"type": "string", "language": named("Code")}});
    let schema = json!({
        "namespace": "acme-corp",
        "language": {"csharp": {"namespaces": {"my-shop": "SHOP", "a/b": "Ab"}}},
        "resources": {"my-shop:a/b:Cart": {"language": named("basket"), "inputProperties": sku}},
        "functions": {"my-shop:index:find": {"inputs": object(sku), "outputs": of("string")}},
    });
    let sdk = Listing::of(schema);
    assert_eq!(sdk.namespaces("BasketArgs.Code"), ["AcmeCorp.SHOP.Ab"]);
    assert_eq!(sdk.type_of("FindArgs.Code"), "string?");
    assert_eq!(sdk.type_of("FindInvokeArgs.Sku"), "Input<string>?");
    assert_eq!(Listing::of(json!({"name": "config"})).namespaces("Provider"), ["Pulumi.Config_"]);
}

#[test]
fn the_configuration_is_a_static_class_that_displaces_its_module() {
    let variables =
        json!({"hosts": list(of("string")), "port": of("integer"), "line": to("index:Line")});
    let sdk = Listing::of(json!({
        "types": types(),
        "config": {"variables": variables, "defaults": ["port"]},
        "provider": {"properties": {"port": of("integer"), "size": to("index:Size")}},
        "resources": {"my-shop:config:Rule": {}},
    }));
    assert_eq!(sdk.signatures("Config.Port"), ["public static int? Port { get; set; }"]);
    assert_eq!(sdk.type_of("Config.Hosts"), "ImmutableArray<string>");
    assert_eq!(sdk.type_of("Config.Line"), "Types.Line?");
    assert_eq!(sdk.type_of("Config.Types.Line.Sku"), "string?");
    assert_eq!(sdk.type_of("Provider.Size"), "Output<string?>");
    assert!(sdk.signatures("Provider.Port").is_empty() && sdk.signatures("Rule").is_empty());
    assert_contains(&sdk.0.stderr, "`my-shop:config:Rule` is left out");
}

#[test]
fn another_packages_objects_follow_its_settings_but_its_enums_do_not() {
    let other = json!({
        "name": "other", "version": "1.0.0",
        "language": {"csharp": {"rootNamespace": "Acme", "namespaces": {"other": "OTHER"}}},
        "types": {
            "other:net:Rule": object(json!({})),
            "other:net:Kind": {"type": "string", "enum": [{"value": "a"}]},
        },
    });
    let to = |path: &str| json!({"$ref": path.replace('#', "/v1.0.0/schema.json#")});
    let properties = json!({
        "rule": to("/other#/types/other:net:Rule"),
        "kind": to("/other#/types/other:net:Kind"),
        "via": to("/other#/provider"),
        "guess": to("/aws#/types/aws:s3%2FBucketRule:BucketRule"),
    });
    let sdk = Listing::with_import(cart(&properties, &[], json!({})), &other);
    assert_eq!(sdk.type_of("CartArgs.Rule"), "Input<Acme.OTHER.Net.Inputs.RuleArgs>?");
    assert_eq!(sdk.type_of("CartArgs.Kind"), "Input<Pulumi.Other.Net.Kind>?");
    assert_eq!(sdk.type_of("CartArgs.Via"), "Input<Pulumi.Other.Provider>?");
    assert_eq!(sdk.type_of("CartArgs.Guess"), "Input<Pulumi.Aws.S3.Inputs.BucketRuleArgs>?");
}

#[test]
fn a_crd_is_named_as_crd2pulumi_names_it() {
    let crd = lamp(object(json!({"$ref": of("string")})));
    let project = Project::with_schema(
        &serde_json::from_str(&crd.to_string().replace("v1\",\"served", "v1beta1\",\"served"))
            .unwrap(),
    );
    let sdk = Listing(project.ok(&["api", "--lang", "csharp", "schemas"]));
    assert_eq!(
        sdk.namespaces("LampSpecArgs.Ref"),
        ["Pulumi.Kubernetes.Types.Inputs.Home-lights.V1Beta1"]
    );
    assert_eq!(
        sdk.type_of("LampArgs.Metadata"),
        "Input<Pulumi.Kubernetes.Types.Inputs.Meta.V1.ObjectMetaArgs>?"
    );
    assert!(sdk.signatures("Provider").is_empty());
    assert!(sdk.0.stderr.contains("makes no namespace"));
}

#[test]
fn what_stops_the_generator_or_the_compiler_is_warned_of() {
    let enumeration = |kind, value| json!({"types": {"my-shop:index:E": {"type": kind, "enum": [{"value": value}]}}});
    let with_properties = |properties| cart(&properties, &[], json!({}));
    let cases = [
        (
            enumeration("boolean", json!(true)),
            "would stop: `my-shop:index:E` is an enum of booleans",
        ),
        (
            enumeration("string", json!("+")),
            "would stop: `my-shop:index:E` has a value that is a single sign",
        ),
        (enumeration("string", json!("equals")), "gives a member the name of another"),
        (
            json!({"functions": {"my-shop:index:f": {
                "inputs": {"properties": {"a": of("string"), "b": of("string")}, "required": ["b"]},
                "multiArgumentInputs": ["a", "b"],
            }}}),
            "has a required parameter after an optional one",
        ),
        (enumeration("string", json!("")), "has an empty value"),
        (
            json!({"resources": {"my-shop:net:A": {}, "my-shop:Net:B": {}}}),
            "has the namespace of another",
        ),
        (json!({"resources": {"my-shop:1st:A": {}}}), "makes no namespace"),
        (
            json!({"resources": {"my-shop:index:A": {}, "my-shop:index:AArgs": {}}}),
            "gives a class the name of another",
        ),
        (with_properties(json!({"cart": of("string")})), "gives a member the name of its class"),
        (
            with_properties(json!({"a-b": of("string"), "aB": of("string")})),
            "gives a member the name of another",
        ),
        (
            with_properties(json!({"a-b": of("object")})),
            "`a-b` of `my-shop:index:Cart` has a name that makes no identifier",
        ),
        (
            json!({"types": types(), "config": {"variables": {"desk": to("back/office:Desk")}}}),
            "the configuration needs a type that the generator does not declare",
        ),
    ];
    for (schema, warning) in cases {
        assert_contains(&Listing::of(schema).0.stderr, warning);
    }
}

#[test]
fn odd_names_and_shapes_still_give_a_site() {
    let names = ["", "-", "é", "日本", "a.b", "@", "<b>", "a\tb"];
    let properties: Value = names.iter().map(|name| (*name, to("index:Loop"))).collect();
    let values: Vec<_> = names.iter().map(|name| json!({"value": name})).collect();
    let mut schema =
        cart(&properties, &names, json!({"rootNamespace": "..", "namespaces": {"x": ""}}));
    schema["name"] = "my-shop".into();
    schema["config"] = json!({"variables": properties});
    schema["types"]["my-shop:index:Loop"] =
        json!({"type": "object", "properties": properties, "required": names});
    schema["types"]["my-shop:x:"] = json!({"type": "string", "enum": values});
    schema["types"]["alias"] = list(to("index:Gone"));
    schema["functions"] = json!({"my-shop:x:a.b": {"multiArgumentInputs": ["gone"]}});
    let project = Project::with_schema(&schema);
    let run = project
        .ok(&["build", "schemas", "--lang", "csharp", "--pages", "overload", "--output", "site"]);
    assert_contains(&run.stderr, "csharp-sdk");
}

#[test]
fn diff_knows_which_changes_programs_survive() {
    let breaks = |old: Value, new: Value| {
        let project = Project::new();
        for (file, mut schema) in [("old.json", old), ("new.json", new)] {
            schema["name"] = "my-shop".into();
            project.write_json(file, &schema);
        }
        let run =
            project.ok(&["diff", "old.json", "new.json", "--lang", "csharp", "--format", "json"]);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        report["changes"].as_array().unwrap().iter().any(|change| change["breaking"] == true)
    };
    let inputs = |properties: Value, required: &[&str]| json!({"resources": {"my-shop:index:Cart": {"inputProperties": properties, "requiredInputs": required}}});
    let key = || json!({"key": of("string")});
    assert!(!breaks(inputs(json!({}), &[]), inputs(key(), &[])));
    assert!(!breaks(inputs(key(), &["key"]), inputs(key(), &[])));
    let secret = json!({"key": with(of("string"), "secret")});
    assert!(!breaks(inputs(key(), &["key"]), inputs(secret, &["key"])));

    // The first input of a function comes before its options.
    let function = |function| json!({"functions": {"my-shop:index:find": function}});
    assert!(breaks(function(json!({})), function(json!({"inputs": object(key())}))));
    // A function that starts to return an object renames it everywhere.
    let old = cart(&json!({"line": to("index:Line")}), &[], json!({"compatibility": "tfbridge20"}));
    let mut new = old.clone();
    new["functions"] = json!({"my-shop:index:find": {"outputs": to("index:Line")}});
    assert!(breaks(old, new));
}
