//! `provdoc api --lang typescript`: the declarations that Pulumi's Node.js generator writes.

use serde_json::{Value, json};

use crate::site::Site;
use crate::support::{Project, Run, assert_contains};

struct Sdk(Run);

impl Sdk {
    fn of(schema: Value) -> Self {
        Self::listed(&Project::with_schema(&zoo(schema)), &["schemas"])
    }

    fn listed(project: &Project, arguments: &[&str]) -> Self {
        Self(project.ok(&[&["api", "--lang", "typescript"], arguments].concat()))
    }

    /// The signatures of a symbol, given by its path from the package.
    fn at(&self, path: &str) -> Vec<&str> {
        let rows = self.0.stdout.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let is_meant =
            |row: &Vec<&str>| format!("{}.{}", row[0], row[1]).trim_start_matches('.') == path;
        rows.filter(is_meant).map(|row| row[3]).collect()
    }

    fn has(&self, path: &str) -> bool {
        !self.at(path).is_empty()
    }
}

fn zoo(mut schema: Value) -> Value {
    schema["name"] = "zoo".into();
    schema
}

fn with(settings: Value, mut schema: Value) -> Value {
    schema["language"] = json!({"nodejs": settings});
    schema
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/zoo:{name}")})
}

fn text() -> Value {
    json!({"type": "string"})
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties})
}

/// The resource `Cage`, with these properties as both its inputs and its outputs.
fn cage(properties: Value, types: Value) -> Value {
    json!({"resources": {"zoo:index:Cage": {"inputProperties": properties, "properties": properties}}, "types": types})
}

#[test]
fn only_a_custom_resource_can_be_looked_up() {
    let sdk = Sdk::of(json!({"resources": {
        "zoo:index:Cage": {"inputProperties": {"a": text()}, "requiredInputs": ["a"], "stateInputs": {}},
        "zoo:index:bird-house": {"isComponent": true},
    }}));
    assert_eq!(
        sdk.at("Cage.constructor"),
        ["constructor(name: string, args: CageArgs, opts?: pulumi.CustomResourceOptions)"]
    );
    let rest = "state?: CageState, opts?: pulumi.CustomResourceOptions)";
    assert_eq!(
        sdk.at("Cage.get"),
        [format!("static get(name: string, id: pulumi.Input<pulumi.ID>, {rest}: Cage")]
    );
    assert_eq!(
        sdk.at("Cage.exists"),
        [format!("static exists(id: pulumi.Input<string>, {rest}: pulumi.Output<boolean>")]
    );
    assert_eq!(sdk.at("BirdHouse"), ["class BirdHouse extends pulumi.ComponentResource"]);
    assert_eq!(
        sdk.at("Provider.constructor"),
        ["constructor(name: string, args?: ProviderArgs, opts?: pulumi.ResourceOptions)"]
    );
    assert!(!sdk.has("BirdHouse.get") && !sdk.has("Provider.exists"));
}

#[test]
fn each_type_is_spelt_as_an_input_and_as_an_output() {
    let cases = [
        (text(), "pulumi.Input<string | undefined>", "string"),
        (json!({"type": "integer", "plain": true, "const": 1}), "number", "number"),
        (json!({"type": "string", "const": "x"}), r#"pulumi.Input<"x" | undefined>"#, r#""x""#),
        (json!({"$ref": "pulumi.json#/Json"}), "any | undefined", "any"),
        (
            json!({"oneOf": [text(), text()]}),
            "pulumi.Input<string | string | undefined>",
            "string | string",
        ),
        (
            json!({"type": "array", "plain": true, "items": {"$ref": "pulumi.json#/Asset"}}),
            "pulumi.Input<pulumi.asset.Asset | pulumi.asset.Archive>[]",
            "(pulumi.asset.Asset | pulumi.asset.Archive)[]",
        ),
        (
            json!({"type": "object", "plain": true, "additionalProperties": to("Pens:Door")}),
            "{[key: string]: pulumi.Input<inputs.Pens.DoorArgs>}",
            "{[key: string]: outputs.Pens.Door}",
        ),
        (json!({"$ref": "#/provider", "plain": true}), "Provider", "Provider"),
        (
            json!({"$ref": "#/types/zoo:index:lost", "type": "string", "plain": true}),
            "Lost",
            "Lost",
        ),
    ];
    for (ty, input, output) in cases {
        let sdk = Sdk::of(cage(json!({"a-b": ty}), json!({"zoo:Pens:Door": object(json!({}))})));
        assert_eq!(sdk.at("CageArgs.a-b"), [format!(r#""a-b"?: {input}"#)]);
        assert_eq!(
            sdk.at("Cage.a-b"),
            [format!(r#"readonly "a-b": pulumi.Output<{output} | undefined>"#)]
        );
    }
}

#[test]
fn functions_have_the_forms_that_their_inputs_and_results_call_for() {
    let sdk = Sdk::of(json!({
        "functions": {
            "zoo:index:DNSLookup": {"inputs": {"properties": {}}, "outputs": {"properties": {"a": text()}}},
            "zoo:index:clean": {},
            "zoo:index:wait": {"plain": false},
            "zoo:index:open": {
                "inputs": {"properties": {"door": to("index:Door"), "why": text()}, "required": ["why"]},
                "multiArgumentInputs": ["why", "door"],
                "outputs": text(),
            },
        },
        "types": {"zoo:index:Door": object(json!({}))},
    }));
    assert_eq!(
        sdk.at("dnslookup"),
        [
            "function dnslookup(args?: DnslookupArgs, opts?: pulumi.InvokeOptions): Promise<DnslookupResult>"
        ]
    );
    assert_contains(sdk.at("dnslookupOutput")[0], "(opts?: pulumi.InvokeOutputOptions)");
    assert_eq!(sdk.at("DnslookupResult.a"), ["readonly a?: string"]);
    assert_eq!(
        ["clean", "cleanOutput", "wait", "waitOutput"].map(|f| sdk.has(f)),
        [true, false, false, true]
    );
    assert_contains(sdk.at("open")[0], "(why: string, door?: outputs.Door, opts");
    assert_contains(sdk.at("openOutput")[0], "door?: pulumi.Input<inputs.Door | undefined>, opts");
    assert!(!sdk.has("OpenArgs") && !sdk.has("DnslookupOutputArgs"));
}

#[test]
fn a_method_returns_an_object_its_only_property_or_a_promise() {
    let inputs =
        json!({"properties": {"__self__": {"$ref": "#/resources/zoo:index:Cage"}, "a": text()}});
    let schema = json!({
        "resources": {"zoo:index:Cage": {"methods": {
            "open": "zoo:index:Cage/open", "look": "zoo:index:Cage/look", "count": "zoo:index:Cage/count",
        }}},
        "functions": {
            "zoo:index:Cage/open": {"inputs": inputs, "outputs": {"properties": {"at": text()}}},
            "zoo:index:Cage/look": {"inputs": inputs, "outputs": {"type": "string", "plain": true}},
            "zoo:index:Cage/count": {"inputs": inputs, "outputs": text()},
        },
    });
    let sdk = Sdk::of(schema.clone());
    assert_eq!(sdk.at("Cage.open"), ["open(args?: Cage.OpenArgs): pulumi.Output<Cage.OpenResult>"]);
    assert_eq!(sdk.at("Cage.look"), ["look(args?: Cage.LookArgs): Promise<string>"]);
    assert!(!sdk.has("Cage.count"));
    assert_eq!(sdk.at("Cage.CountArgs"), ["interface CountArgs"]);
    let lifted = Sdk::of(with(json!({"liftSingleValueMethodReturns": true}), schema));
    assert_contains(lifted.at("Cage.open")[0], "): pulumi.Output<string | undefined>");
    assert!(lifted.has("Cage.OpenResult.at"));
}

#[test]
fn an_enum_is_exported_twice_unless_another_name_hides_it() {
    let values = json!({"type": "string", "enum": [{"value": "t2.micro"}, {"value": "1"}, {"value": "10--x"}]});
    let sdk =
        Sdk::of(cage(json!({}), json!({"zoo:my-pens:Size": values, "zoo:index:CageArgs": values})));
    assert_eq!(
        sdk.at("my_pens.Size"),
        ["const Size", "type Size = (typeof Size)[keyof typeof Size]"]
    );
    assert_eq!(sdk.at("types.enums.my_pens.Size.T2_micro"), [r#"T2_micro: "t2.micro""#]);
    assert!(sdk.has("my_pens.Size.One") && sdk.has("my_pens.Size.Size_10_x"));
    assert_eq!(sdk.at("CageArgs"), ["interface CageArgs"]);
    assert!(sdk.has("types.enums.CageArgs"));
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn a_default_gives_a_function_to_its_object_and_to_those_that_hold_it_directly() {
    let types = json!({
        "zoo:index:Lock": object(json!({"code": {"type": "string", "default": "1"}})),
        "zoo:index:Door": object(json!({"lock": to("index:Lock"), "next": to("index:Door")})),
        "zoo:index:Wall": object(json!({"doors": {"type": "array", "items": to("index:Door")}})),
    });
    let sdk = Sdk::of(cage(json!({"wall": to("index:Wall")}), types));
    assert_eq!(
        sdk.at("types.input.doorArgsProvideDefaults"),
        ["function doorArgsProvideDefaults(val: DoorArgs): DoorArgs"]
    );
    assert!(
        sdk.has("types.output.lockProvideDefaults") && !sdk.has("types.output.wallProvideDefaults")
    );
}

#[test]
fn in_a_compatibility_mode_only_a_functions_inputs_keep_args_and_only_in_their_module() {
    let types = json!({"zoo:pens:Door": object(json!({})), "zoo:pens:Lock": object(json!({}))});
    let mut schema = cage(json!({"door": to("pens:Door"), "lock": to("pens:Lock")}), types);
    let inputs = json!({"properties": {"door": to("pens:Door")}, "required": ["door"]});
    schema["functions"] = json!({"zoo:pens:open": {"inputs": inputs, "outputs": text()}});
    let sdk = Sdk::of(with(json!({"compatibility": "tfbridge20"}), schema));
    assert_eq!(sdk.at("pens.OpenOutputArgs.door"), ["door: pulumi.Input<inputs.pens.DoorArgs>"]);
    assert_eq!(sdk.at("CageArgs.door"), ["door?: pulumi.Input<inputs.pens.Door | undefined>"]);
    assert!(sdk.has("types.input.pens.Lock") && !sdk.has("types.input.pens.LockArgs"));
}

#[test]
fn settings_change_modules_unions_and_what_is_required() {
    let mut door = object(json!({"a": {"oneOf": [text(), {"type": "integer"}]}}));
    door["language"] = json!({"nodejs": {"requiredOutputs": ["a"]}});
    let mut schema =
        cage(json!({"door": to("pens.io/v1:Door")}), json!({"zoo:pens.io/v1:Door": door}));
    schema["config"] = json!({"variables": {"a": text(), "b": {"type": "integer", "default": 1}}, "defaults": ["a"]});
    let usual = Sdk::of(schema.clone());
    assert_eq!(usual.at("types.output.pens.io.v1.Door.a"), ["a: string | number"]);
    assert_eq!(
        [usual.at("config.a"), usual.at("config.b")],
        [["const a: string | undefined"], ["const b: number"]]
    );
    let settings = json!({
        "compatibility": "kubernetes20", "disableUnionOutputTypes": true, "moduleToPackage": {"pens.io/v1": "pens/v1"},
    });
    let sdk = Sdk::of(with(settings, schema));
    assert_eq!(sdk.at("Cage.door"), ["readonly door: pulumi.Output<outputs.pens.v1.Door>"]);
    assert_eq!(sdk.at("types.output.pens.v1.Door.a"), ["a: any"]);
    assert!(!sdk.has("config.a"));
}

#[test]
fn another_packages_types_follow_its_settings_or_are_guessed() {
    let far =
        |path: &str| json!({"$ref": format!("/my-farm/v1.0.0/schema.json#/{path}"), "plain": true});
    let properties = json!({"a": far("types/my-farm:barn:Door"), "b": far("types/my-farm:barn:Size"), "c": far("provider")});
    let project = Project::with_schema(&zoo(cage(properties, json!({}))));
    let types = json!({"my-farm:barn:Door": object(json!({})), "my-farm:barn:Size": {"type": "string", "enum": [{"value": "s"}]}});
    let farm = json!({"name": "my-farm", "version": "1.0.0", "types": types});
    project.write_json("farm.json", &with(json!({"compatibility": "tfbridge20"}), farm));
    let sdk = Sdk::listed(&project, &["schemas", "--import", "farm.json"]);
    assert_eq!(sdk.at("CageArgs.a"), ["a?: pulumiMyFarm.types.input.barn.Door"]);
    assert_eq!(sdk.at("CageArgs.b"), ["b?: pulumiMyFarm.barn.Size"]);
    let guessed = Sdk::listed(&project, &["schemas"]);
    assert_eq!(guessed.at("CageArgs.a"), ["a?: pulumiMyFarm.types.input.barn.DoorArgs"]);
    assert_eq!(
        [sdk.at("CageArgs.c"), guessed.at("CageArgs.c")],
        [["c?: pulumiMyFarm.Provider"]; 2]
    );
}

#[test]
fn an_older_generator_has_no_exists_and_no_undefined_in_inputs() {
    let project = Project::with_schema(&zoo(cage(json!({"a": {"$ref": "#/provider"}}), json!({}))));
    project.write("provdoc.toml", "pulumi-version = \"3.229.0\"");
    let sdk = Sdk::listed(&project, &["schemas"]);
    assert_eq!(sdk.at("CageArgs.a"), ["a?: pulumi.Input<zoo.Provider>"]);
    assert!(sdk.has("Cage.get") && !sdk.has("Cage.exists"));
}

#[test]
fn a_schema_without_a_working_sdk_gets_a_warning_and_sound_pages() {
    let values = |value| json!({"type": "string", "enum": [{"value": value}]});
    let cases = [
        (
            json!({"resources": {"zoo:types:Cage": {}}}),
            "would stop: `zoo:types:Cage` is in the module `types`",
        ),
        (
            json!({"resources": {"zoo:a:Cage": {}, "zoo:A:Cage": {}}}),
            "differs from another only in case",
        ),
        (
            json!({"resources": {"zoo:index:Feed": {}}, "functions": {"zoo:index:feed": {}}}),
            "needs the same file",
        ),
        (
            json!({"types": {"zoo:index:Sign": values("+")}}),
            "would stop: `zoo:index:Sign` has a value",
        ),
        (json!({"types": {"zoo:index:Sign": values("")}}), "whose name is empty"),
        (json!({"types": {"zoo:Pens:Sign": values("a")}}), "on Linux"),
        (
            json!({"resources": {"zoo:index:Cage": {}, "zoo:index:CageArgs": {}}}),
            "its module already has",
        ),
        (
            json!({"resources": {"zoo:index:": {}, "zoo:/:<日本>": {}}}),
            "a name that TypeScript does not take",
        ),
        (
            cage(json!({"constructor": text(), "get": text(), "": text()}), json!({})),
            "the property `constructor`",
        ),
        (
            with(
                json!({"moduleToPackage": {"a": "b"}}),
                json!({"resources": {"zoo:a/v1:Cage": {}}}),
            ),
            "whose parent is renamed",
        ),
    ];
    for (schema, warning) in cases {
        let project = Project::with_schema(&zoo(schema));
        assert_contains(&Sdk::listed(&project, &["schemas"]).0.stderr, warning);
        Site::build(&project, &["--lang", "typescript", "--pages", "overload"]).assert_sound();
    }
}

#[test]
fn a_new_optional_input_breaks_only_calls_whose_options_move() {
    let is_breaking = |old: Value, new: Value| {
        let project = Project::new();
        project.write_json("old.json", &zoo(old)).write_json("new.json", &zoo(new));
        let run = project.run(&[
            "diff",
            "old.json",
            "new.json",
            "--lang",
            "typescript",
            "--fail-on-breaking",
        ]);
        assert_contains(&run.stdout, "zoo");
        run.status != Some(0)
    };
    let feed = |inputs: Value| json!({"functions": {"zoo:index:feed": {"inputs": {"properties": inputs}, "outputs": text()}}});
    assert!(!is_breaking(feed(json!({"a": text()})), feed(json!({"a": text(), "b": text()}))));
    assert!(is_breaking(feed(json!({})), feed(json!({"a": text()}))));
    assert!(!is_breaking(cage(json!({}), json!({})), cage(json!({"a": text()}), json!({}))));
    let config = |variable: Value| json!({"config": {"variables": {"a": variable}}});
    assert!(!is_breaking(config(text()), config(json!({"type": "string", "default": "x"}))));
}

#[test]
fn the_package_is_installed_and_imported_by_its_npm_name() {
    let schema = zoo(with(json!({"packageName": "@acme/zoo"}), cage(json!({}), json!({}))));
    let site = Site::build(&Project::with_schema(&schema), &["--lang", "typescript"]);
    assert_contains(&site.text("zoo/typescript/index.html"), "npm install @acme/zoo");
    assert_contains(
        &site.text("zoo/typescript/zoo/Cage/index.html"),
        r#"import * as zoo from "@acme/zoo";"#,
    );
    site.assert_links(
        "zoo/typescript/zoo/Cage/index.html",
        "zoo/typescript/zoo/CageArgs/index.html",
    );
}
