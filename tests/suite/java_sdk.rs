//! `provdoc api --lang java`: the declarations that pulumi-java generates.

use serde_json::{Value, json};

use crate::support::{Project, Run, assert_contains};

struct Sdk(Run);

impl Sdk {
    /// Lists a package called `my-zoo` that has these keys.
    fn of(schema: Value) -> Self {
        Self(Project::with_schema(&named(schema)).ok(&["api", "--lang", "java", "schemas"]))
    }

    /// One column of a symbol's rows.
    fn column(&self, symbol: &str, index: usize) -> Vec<&str> {
        let rows = self.0.stdout.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        rows.filter(|row| row[1] == symbol).map(|row| row[index]).collect()
    }

    fn packages(&self, symbol: &str) -> Vec<&str> {
        self.column(symbol, 0)
    }

    /// Without the `public` that each starts with.
    fn signatures(&self, symbol: &str) -> Vec<&str> {
        self.column(symbol, 3).into_iter().map(|one| one.trim_start_matches("public ")).collect()
    }
}

fn named(mut schema: Value) -> Value {
    schema["name"] = "my-zoo".into();
    schema
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/my-zoo:index:{name}")})
}

fn string() -> Value {
    json!({"type": "string"})
}

fn list(element: Value) -> Value {
    json!({"type": "array", "items": element})
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties})
}

fn strings(values: &[&str]) -> Value {
    let values: Vec<_> = values.iter().map(|value| json!({"value": value})).collect();
    json!({"type": "string", "enum": values})
}

/// The resource `Cage`, with these properties as both its inputs and its outputs.
fn cage(properties: Value, types: Value) -> Value {
    let cage = json!({"inputProperties": properties, "properties": properties});
    json!({"resources": {"my-zoo:index:Cage": cage}, "types": types})
}

#[test]
fn a_resource_has_three_constructors_and_get_unless_it_is_a_component() {
    let sdk = Sdk::of(json!({"resources": {
        "my-zoo:index:Cage": {
            "inputProperties": {"size": string()},
            "requiredInputs": ["size"],
            "stateInputs": {"properties": {}},
        },
        "my-zoo:index:Park": {"isComponent": true},
    }}));
    let options = "@Nullable com.pulumi.resources.CustomResourceOptions options";
    assert_eq!(
        sdk.signatures("Cage.Cage"),
        [
            "Cage(java.lang.String name)",
            "Cage(java.lang.String name, CageArgs args)",
            &format!("Cage(java.lang.String name, CageArgs args, {options})"),
        ]
    );
    let lookup = "java.lang.String name, Output<java.lang.String> id, @Nullable CageState state";
    assert_eq!(sdk.signatures("Cage.get"), [format!("static Cage get({lookup}, {options})")]);
    assert_eq!(sdk.packages("CageState"), ["com.pulumi.myzoo.inputs"]);
    assert_eq!(
        sdk.signatures("Park"),
        ["class Park extends com.pulumi.resources.ComponentResource"]
    );
    assert_contains(sdk.signatures("Park.Park")[1], "@Nullable ParkArgs args)");
    assert!(sdk.signatures("Park.get").is_empty());
    // Only a class with properties can be copied.
    assert_eq!(
        [sdk.signatures("CageArgs.builder").len(), sdk.signatures("ParkArgs.builder").len()],
        [2, 1]
    );
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn packages_follow_the_settings_and_are_made_valid() {
    let resources = json!({"my-zoo:net/v1:A": {}, "my-zoo:pay:B": {}, "my-zoo:native:C": {}});
    let sdk = Sdk::of(json!({
        "namespace": "my-firm",
        "language": {"java": {"packages": {"my-zoo": "park", "pay": "money.v2"}}},
        "resources": resources,
        "functions": {"my-zoo:pay:f": {}, "my-zoo:net/v1:g": {}, "my-zoo:index:h": {}},
    }));
    assert_eq!(sdk.packages("A"), ["com.myfirm.park.net_v1"]);
    assert_eq!(sdk.packages("C"), ["com.myfirm.park.native_"]);
    assert_eq!(sdk.packages("PayFunctions"), ["com.myfirm.park.money.v2"]);
    assert_eq!(sdk.packages("Net_v1Functions"), sdk.packages("A"));
    assert_eq!(sdk.packages("MyzooFunctions"), ["com.myfirm.park"]);

    let settings = json!({"java": {"basePackage": "org.acme."}});
    let sdk = Sdk::of(json!({"namespace": "my-firm", "language": settings}));
    assert_eq!(sdk.packages("Provider"), ["org.acme.myzoo"]);
}

#[test]
fn an_extension_has_no_provider_and_takes_over_the_tokens_of_its_base() {
    let inputs = json!({"door": {"$ref": "#/types/base:index:Door"}});
    let sdk = Sdk::of(json!({
        "extensionParameterization": {"baseProvider": {"name": "base", "version": "1.0.0"}, "parameter": "AA=="},
        "resources": {"base:index:Cage": {"inputProperties": inputs}},
        "types": {"base:index:Door": object(json!({}))},
    }));
    assert_eq!(sdk.packages("DoorArgs"), ["com.pulumi.myzoo.inputs"]);
    assert!(sdk.packages("Provider").is_empty());
}

#[test]
fn an_input_has_a_setter_for_each_way_to_give_it() {
    let sdk = Sdk::of(cage(
        json!({
            "doors": list(to("Door")),
            "lock": {"oneOf": [string(), to("Door")]},
            "rows": {"oneOf": [list(string()), list(to("Door"))]},
            "known": {"type": "array", "items": to("Door"), "plain": true},
            "any": {"oneOf": [string(), {"type": "integer"}, {"type": "boolean"}]},
        }),
        json!({"my-zoo:index:Door": object(json!({}))}),
    ));
    let taken = |name: &str| -> Vec<_> {
        let setters = sdk.signatures(&format!("CageArgs.Builder.{name}")).into_iter();
        setters.map(|one| one.split_once('(').unwrap().1.rsplit_once(' ').unwrap().0).collect()
    };
    assert_eq!(
        taken("doors"),
        ["@Nullable Output<List<DoorArgs>>", "DoorArgs...", "List<DoorArgs>"]
    );
    assert_eq!(
        taken("lock"),
        [
            "@Nullable Output<Either<String,DoorArgs>>",
            "DoorArgs",
            "Either<String,DoorArgs>",
            "String"
        ]
    );
    // Both sides erase to `List`.
    assert_eq!(taken("rows").len(), 2);
    assert_eq!(taken("known"), ["@Nullable List<DoorArgs>", "DoorArgs..."]);
    assert_eq!(taken("any"), ["@Nullable Output<Object>", "Object"]);
}

#[test]
fn optional_getters_and_open_enums_differ_by_class() {
    let properties = json!({
        "name": string(),
        "grid": list(list(string())),
        "tags": list(string()),
        "size": {"oneOf": [to("Size"), string()]},
        "door": to("Door"),
    });
    let types = json!({"my-zoo:index:Door": object(properties.clone()), "my-zoo:index:Size": strings(&["s"])});
    let sdk = Sdk::of(cage(properties, types));
    assert_eq!(sdk.signatures("CageArgs.name"), ["Optional<Output<String>> name()"]);
    assert_eq!(sdk.signatures("Cage.name"), ["Output<Optional<String>> name()"]);
    assert_eq!(sdk.signatures("Door.name"), ["Optional<String> name()"]);
    assert_eq!(sdk.signatures("Door.tags"), ["List<String> tags()"]);
    assert_eq!(sdk.signatures("Door.size"), ["Optional<String> size()"]);
    assert_eq!(sdk.signatures("DoorArgs.size"), ["Optional<Output<Either<Size,String>>> size()"]);
    assert_eq!(
        [sdk.signatures("Door.Builder.tags").len(), sdk.signatures("Door.Builder.grid").len()],
        [2, 1]
    );
    assert_eq!(sdk.packages("Door"), ["com.pulumi.myzoo.outputs"]);
    assert!(sdk.signatures("Door.Empty").is_empty());
}

#[test]
fn the_first_class_to_use_a_simple_name_keeps_it() {
    let types = json!({
        "my-zoo:index:String": object(json!({"text": string()})),
        "my-zoo:index:Export": object(json!({})),
        "my-zoo:index:List": strings(&["a"]),
    });
    let sdk =
        Sdk::of(cage(json!({"a": list(to("List")), "b": to("Export"), "c": to("String")}), types));
    assert_eq!(sdk.signatures("String.text"), ["Optional<java.lang.String> text()"]);
    // An input class meets the element first, and a resource the list.
    assert_eq!(sdk.signatures("CageArgs.a"), ["Optional<Output<java.util.List<List>>> a()"]);
    assert_eq!(
        sdk.signatures("Cage.a"),
        ["Output<Optional<List<com.pulumi.myzoo.enums.List>>> a()"]
    );
    // The annotation of a private field counts.
    assert_eq!(sdk.signatures("Cage.b"), ["Output<Optional<com.pulumi.myzoo.outputs.Export>> b()"]);
}

#[test]
fn a_chosen_name_reaches_parameters_and_config_but_no_other_getter() {
    let renamed = json!({"a": {"type": "string", "language": {"java": {"name": "wait"}}}});
    let mut schema = cage(renamed.clone(), json!({}));
    schema["config"] = json!({"variables": renamed});
    schema["functions"] = json!({"my-zoo:index:f": {"inputs": {"properties": renamed}}});
    let sdk = Sdk::of(schema);
    assert_eq!(sdk.signatures("CageArgs.Builder.a")[1], "Builder a(String wait)");
    assert_eq!(sdk.signatures("FArgs.Builder.a")[1], "Builder a(String a)");
    assert_eq!(sdk.signatures("FPlainArgs.Builder.a"), ["Builder a(@Nullable String wait)"]);
    assert_eq!(sdk.signatures("Config.wait_"), ["Optional<String> wait_()"]);
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn a_function_has_overloads_for_outputs_and_for_plain_values() {
    let sdk = Sdk::of(json!({
        "functions": {
            "my-zoo:index:getKey": {
                "inputs": {"properties": {"door": to("Door")}, "required": ["door"]},
                "outputs": {"properties": {"found": to("getKeyResult")}},
            },
            "my-zoo:index:count": {"outputs": {"type": "integer"}},
            "my-zoo:index:ping": {"outputs": object(json!({}))},
        },
        "types": {"my-zoo:index:Door": object(json!({})), "my-zoo:index:getKeyResult": object(json!({}))},
    }));
    assert_eq!(
        sdk.signatures("MyzooFunctions.getKey"),
        [
            "static Output<GetKeyInvokeResult> getKey(GetKeyArgs args)",
            "static Output<GetKeyInvokeResult> getKey(GetKeyArgs args, InvokeOptions options)",
            "static Output<GetKeyInvokeResult> getKey(GetKeyArgs args, InvokeOutputOptions options)",
        ]
    );
    assert_eq!(
        sdk.signatures("MyzooFunctions.countPlain"),
        [
            "static CompletableFuture<Void> countPlain()",
            "static CompletableFuture<Void> countPlain(InvokeArgs args)",
            "static CompletableFuture<Void> countPlain(InvokeArgs args, InvokeOptions options)",
        ]
    );
    assert_eq!(sdk.signatures("MyzooFunctions.ping")[0], "static Output<Void> ping()");
    assert_eq!(sdk.signatures("GetKeyPlainArgs.door"), ["Door door()"]);
    assert_eq!(
        sdk.signatures("Door"),
        ["final class Door extends com.pulumi.resources.InvokeArgs"]
    );
}

#[test]
fn positional_inputs_are_parameters_and_keep_their_classes() {
    let sdk = Sdk::of(json!({"functions": {"my-zoo:index:feed": {
        "inputs": {"properties": {"class": string(), "bowls": list(string())}, "required": ["class"]},
        "multiArgumentInputs": ["class", "bowls"],
    }}}));
    assert_eq!(
        sdk.signatures("MyzooFunctions.feed")[0],
        "static Output<Void> feed(String class_, @Nullable List<String> bowls)"
    );
    assert_eq!(sdk.signatures("MyzooFunctions.feedPlain").len(), 2);
    assert_eq!(sdk.packages("FeedPlainArgs"), ["com.pulumi.myzoo.inputs"]);
}

#[test]
fn an_earlier_generator_ignores_positional_inputs() {
    let function = json!({"inputs": object(json!({"a": string()})), "multiArgumentInputs": ["a"]});
    let project = Project::with_schema(&named(json!({"functions": {"my-zoo:index:f": function}})));
    for (release, parameter) in [("3.248.0", "FArgs args"), ("3.249.0", "@Nullable String a")] {
        project.write("provdoc.toml", format!("pulumi-version = \"{release}\""));
        let sdk = Sdk(project.ok(&["api", "--lang", "java", "schemas"]));
        let expected = format!("static Output<Void> f({parameter})");
        assert_eq!(sdk.signatures("MyzooFunctions.f")[1], expected);
    }
}

#[test]
fn a_method_leaves_only_an_empty_class() {
    let receiver = json!({"__self__": {"$ref": "#/resources/my-zoo:index:Cage"}});
    let sdk = Sdk::of(json!({
        "resources": {"my-zoo:index:Cage": {"methods": {"open": "my-zoo:index:Cage/open"}}},
        "functions": {"my-zoo:index:Cage/open": {"inputs": {"properties": receiver}}},
    }));
    assert_eq!(sdk.signatures("MyzooFunctions"), ["final class MyzooFunctions"]);
    assert!(!sdk.0.stdout.contains("open"));
}

#[test]
fn an_object_in_config_is_an_output_class_among_the_inputs() {
    let sdk = Sdk::of(json!({
        "config": {"variables": {"gate": to("Gate"), "tags": list(string())}, "defaults": ["gate"]},
        "types": {"my-zoo:index:Gate": object(json!({"lock": to("Lock")})), "my-zoo:index:Lock": object(json!({}))},
    }));
    assert_eq!(sdk.signatures("Config.gate"), ["Gate gate()"]);
    assert_eq!(sdk.signatures("Config.tags"), ["Optional<List<String>> tags()"]);
    assert_eq!(sdk.signatures("Gate"), ["final class Gate"]);
    assert_eq!(sdk.packages("Gate"), ["com.pulumi.myzoo.inputs"]);
    assert_eq!(sdk.packages("Lock"), ["com.pulumi.myzoo.outputs"]);
}

#[test]
fn enum_constants_are_named_after_their_values() {
    let sdk = Sdk::of(json!({"types": {
        "my-zoo:index:Sign": strings(&["a-b c", "class", "2x", "*", "7", "a__b", "a$b"]),
        "my-zoo:index:Rate": {"type": "number", "enum": [{"value": 1}, {"value": 0.25, "name": "low"}]},
    }}));
    let entries = sdk.0.stdout.lines().filter_map(|line| Some(line.split_once("\tentry\t")?.1));
    assert_eq!(
        entries.collect::<Vec<_>>().join(" "),
        r#"Low(0.250000) One(1.000000) A$B("a$b") A_b("a__b") Ab_c("a-b c") Asterisk("*") Class_("class") Seven("7") _2x("2x")"#
    );
    assert_eq!(sdk.signatures("Rate.getValue"), ["Double getValue()"]);
}

#[test]
fn of_types_that_differ_in_case_the_first_is_meant() {
    let types = json!({
        "my-zoo:index:IpKind": strings(&["a"]),
        "my-zoo:index:IPKind": strings(&["a"]),
        "my-zoo:index:IpSize": strings(&["a"]),
        "my-zoo:index:IPSize": strings(&["b"]),
    });
    let sdk = Sdk::of(cage(json!({"kind": to("IpKind"), "size": to("IpSize")}), types));
    assert_eq!(sdk.signatures("Cage.kind"), ["Output<Optional<IPKind>> kind()"]);
    assert_eq!(sdk.signatures("Cage.size"), ["Output<Optional<IPSize>> size()"]);
    assert_eq!([sdk.packages("IpKind").len(), sdk.packages("IpSize").len()], [0, 1]);
}

#[test]
fn another_packages_objects_follow_its_settings_and_its_enums_ours() {
    let foreign =
        |name: &str| json!({"$ref": format!("/farm/v1.0.0/schema.json#/types/farm:index:{name}")});
    let properties =
        json!({"a": to("Door"), "b": foreign("Door"), "c": to("Size"), "d": foreign("Size")});
    let types = |owner: &str| json!({format!("{owner}:index:Door"): object(json!({})), format!("{owner}:index:Size"): strings(&["s"])});
    let project = Project::with_schema(&named(cage(properties, types("my-zoo"))));
    let settings = json!({"java": {"basePackage": "org.acme"}});
    let farm =
        json!({"name": "farm", "version": "1.0.0", "language": settings, "types": types("farm")});
    project.write_json("farm.json", &farm);
    let sdk = Sdk(project.ok(&["api", "--lang", "java", "schemas", "--import", "farm.json"]));
    assert_eq!(sdk.signatures("Cage.b"), ["Output<Optional<org.acme.farm.outputs.Door>> b()"]);
    assert_eq!(sdk.signatures("Cage.d"), ["Output<Optional<com.pulumi.farm.enums.Size>> d()"]);
    assert_contains(&sdk.0.stderr, "`farm:index:Size` is looked for in a Java package");
}

#[test]
fn what_gives_no_working_sdk_is_listed_with_a_warning() {
    let door = json!({"my-zoo:index:Door": object(json!({"next": to("Door")}))});
    let one_type = |body: Value| json!({"types": {"my-zoo:index:T": body}});
    let function = json!({"inputs": object(json!({})), "outputs": object(json!({"a": string()}))});
    let positional =
        json!({"inputs": object(json!({"a": to("Door")})), "multiArgumentInputs": ["a"]});
    let renamed = json!({"a": {"type": "string", "language": {"java": {"name": "b"}}}});
    for (schema, cause) in [
        (
            json!({"resources": {"my-zoo:index:A": {}, "my-zoo:index:AArgs": {}}}),
            "whose name is taken",
        ),
        (json!({"resources": {"my-zoo:index:Utilities": {}}}), "whose name is taken"),
        (one_type(json!({"type": "boolean", "enum": [{"value": true}]})), "enum of booleans"),
        (one_type(strings(&["+"])), "is one sign"),
        (one_type(strings(&["a-b", "ab"])), "two members of one Java name"),
        (one_type(strings(&["-1"])), "a name that Java does not take"),
        (cage(json!({"a-b": string(), "ab": string()}), json!({})), "two members of one Java name"),
        (json!({"functions": {"my-zoo:index:new": {}}}), "a name that Java does not take"),
        (json!({"functions": {"my-zoo:index:f": positional}, "types": door}), "holds an object"),
        (json!({"functions": {"my-zoo:index:f": {"outputs": object(renamed)}}}), "is renamed"),
        (json!({"config": {"variables": {"a": to("Door")}}, "types": door}), "and inside one"),
        (json!({"functions": {"my-zoo:a.b.c:f": function}}), "six or seven parts"),
    ] {
        let sdk = Sdk::of(schema);
        assert_contains(&sdk.0.stderr, "java-sdk");
        assert_contains(&sdk.0.stderr, cause);
        assert_eq!(sdk.packages("Provider").len(), 1);
    }
}

#[test]
fn odd_names_and_shapes_get_pages_at_every_level() {
    let properties = json!({
        "": string(), "-": to("Lost"), "日本": to("Alias"), "build": to(""), "get": to("Builder"),
        "Empty": {"$ref": "/absent/v1.0.0/schema.json#/types/absent:a/b:B"},
        "a": {"$ref": "#/resources/nonsense"}, "b": {"oneOf": [string()]},
    });
    let mut schema = cage(
        properties.clone(),
        json!({
            "my-zoo:index:": object(properties.clone()),
            "my-zoo:index:Builder": object(properties.clone()),
            "my-zoo:index:Alias": list(to("Alias")),
            "my-zoo:index:Sign": strings(&["", "-", "é"]),
        }),
    );
    schema["resources"]["my-zoo:index:Cage"]["requiredInputs"] =
        json!(properties.as_object().unwrap().keys().collect::<Vec<_>>());
    schema["resources"]["nonsense"] = json!({});
    schema["resources"]["my-zoo:index:CageArgs"] = json!({});
    schema["functions"] = json!({"my-zoo:..:": {"multiArgumentInputs": ["lost"]}});
    let project = Project::with_schema(&named(schema));
    for level in ["type", "overload"] {
        project.ok(&["build", "schemas", "--lang", "java", "--pages", level, "--output", level]);
        assert_contains(
            &project.read(&format!("{level}/my-zoo/java/com.pulumi.myzoo/Cage/index.html")),
            "日本",
        );
    }
}

#[test]
fn each_overload_of_a_setter_has_a_page_of_its_own() {
    let tags = json!({"type": "array", "items": string(), "description": "The signs."});
    let project = Project::with_schema(&named(cage(json!({"tags": tags}), json!({}))));
    project.ok(&["build", "schemas", "--lang", "java", "--pages", "overload", "--output", "site"]);
    for words in ["output", "list", "varargs"] {
        let path = format!("site/my-zoo/java/com.pulumi.myzoo/CageArgs/Builder/tags~{words}.html");
        assert_contains(&project.read(&path), "The signs.");
    }
}

/// The Java signatures that a change loses, each with whether the change is said to break.
fn lost(old: Value, new: Value) -> Vec<(String, bool)> {
    let project = Project::new();
    project.write_json("old.json", &named(old)).write_json("new.json", &named(new));
    let run = project.ok(&["diff", "old.json", "new.json", "--lang", "java", "--format", "json"]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let mut lost = Vec::new();
    for change in report["changes"].as_array().unwrap() {
        for signature in change["signatures"].as_array().into_iter().flatten() {
            lost.push((signature["symbol"].as_str().unwrap().into(), change["breaking"] == true));
        }
    }
    lost.dedup();
    lost
}

#[test]
fn diff_knows_which_changes_a_java_program_survives() {
    let with = |properties| cage(properties, json!({}));
    assert_eq!(lost(with(json!({})), with(json!({"a": string()}))), []);
    let renamed = json!({"a": {"type": "string", "language": {"java": {"name": "b"}}}});
    assert_eq!(
        lost(with(json!({"a": string()})), with(renamed)),
        [("CageArgs.Builder.a".into(), false)]
    );

    // Java has no defaults for parameters, so even an optional one breaks every call.
    let function = |names: &[&str]| {
        let inputs: serde_json::Map<_, _> =
            names.iter().map(|name| (name.to_string(), string())).collect();
        json!({"functions": {"my-zoo:index:f": {"inputs": object(inputs.into()), "multiArgumentInputs": names}}})
    };
    assert_eq!(
        lost(function(&["a"]), function(&["a", "b"])),
        [("MyzooFunctions.f".into(), true), ("MyzooFunctions.fPlain".into(), true)]
    );
}
