//! `provdoc api --lang go`, rule by rule. Each expectation is what Pulumi's generator declares.

use serde_json::{Value, json};

use crate::support::{Project, assert_contains};

struct Listing {
    /// Each as `package symbol`, signature and synopsis.
    rows: Vec<[String; 3]>,
    warnings: String,
}

/// The listing of the package `demo`, given its other keys.
fn listing(schema: Value) -> Listing {
    listing_with(schema, json!({ "name": "unused" }))
}

fn listing_with(mut schema: Value, import: Value) -> Listing {
    schema["name"] = "demo".into();
    let project = Project::with_schema(&schema);
    project.write_json("other.json", &import);
    let run = project.ok(&["api", "--lang", "go", "--import", "other.json", "schemas/schema.json"]);
    let row = |line: &str| {
        let cells: Vec<_> = line.split('\t').collect();
        let symbol = format!("{} {}", cells[0], cells[1]);
        [symbol.trim_start_matches(". ").into(), cells[3].into(), cells[4].into()]
    };
    Listing { rows: run.stdout.lines().map(row).collect(), warnings: run.stderr }
}

impl Listing {
    /// A symbol outside the root package is given as `directory Symbol`.
    #[track_caller]
    fn row(&self, symbol: &str) -> &[String; 3] {
        let found: Vec<_> = self.rows.iter().filter(|row| row[0] == symbol).collect();
        assert_eq!(found.len(), 1, "{symbol} among {:?}", self.names(""));
        found[0]
    }

    #[track_caller]
    fn signature(&self, symbol: &str) -> &str {
        &self.row(symbol)[1]
    }

    /// The type of a field.
    #[track_caller]
    fn field(&self, symbol: &str) -> &str {
        let (_, ty) = self.signature(symbol).split_once(' ').unwrap();
        ty.split(" `").next().unwrap()
    }

    /// What follows the parameters of a function or method.
    #[track_caller]
    fn result(&self, symbol: &str) -> &str {
        self.signature(symbol).rsplit_once(") ").unwrap().1
    }

    /// The top-level symbols that start so.
    fn names(&self, start: &str) -> Vec<&str> {
        let names = self.rows.iter().map(|row| row[0].as_str());
        names.filter(|name| name.starts_with(start) && !name.contains('.')).collect()
    }

    fn has(&self, symbol: &str) -> bool {
        self.rows.iter().any(|row| row[0] == symbol)
    }
}

fn to(name: &str) -> Value {
    let token = if name.contains(':') { name.into() } else { format!("demo:index:{name}") };
    json!({ "$ref": format!("#/types/{token}") })
}

fn array(items: Value) -> Value {
    json!({ "type": "array", "items": items })
}

fn map(values: Value) -> Value {
    json!({ "type": "object", "additionalProperties": values })
}

fn plain(mut ty: Value) -> Value {
    ty["plain"] = true.into();
    ty
}

fn string() -> Value {
    json!({ "type": "string" })
}

fn object(properties: Value, required: &[&str]) -> Value {
    json!({ "type": "object", "properties": properties, "required": required })
}

fn empty() -> Value {
    object(json!({}), &[])
}

fn strings(values: &[&str]) -> Value {
    let values: Vec<_> = values.iter().map(|value| json!({ "value": value })).collect();
    json!({ "type": "string", "enum": values })
}

#[test]
fn a_resource_comes_with_its_functions_and_arguments() {
    let sdk = listing(json!({ "resources": { "demo:index:Pet": {
        "inputProperties": { "name": string(), "tags": map(string()) },
        "requiredInputs": ["name"],
        "properties": { "age": { "type": "integer" } },
        "stateInputs": object(json!({ "name": string() }), &[]),
    }}}));
    assert_eq!(
        sdk.names("Pet"),
        ["Pet", "PetArgs", "PetExists", "PetInput", "PetOutput", "PetState"]
    );
    assert_eq!(
        sdk.signature("NewPet"),
        "func NewPet(ctx *pulumi.Context, name string, args *PetArgs, opts ...pulumi.ResourceOption) (*Pet, error)"
    );
    assert_eq!(sdk.signature("Pet.Age"), "Age pulumi.IntPtrOutput `pulumi:\"age\"`");
    assert_eq!(sdk.signature("PetArgs.Name"), "Name pulumi.StringInput");
    assert_eq!(sdk.field("PetArgs.Tags"), "pulumi.StringMapInput");
    assert_eq!(sdk.field("PetState.Name"), "pulumi.StringPtrInput");
}

#[test]
fn variants_exist_only_where_a_type_is_used_that_way() {
    let mut schema = json!({
        "resources": { "demo:index:Host": {
            "inputProperties": { "disk": to("Disk") },
            "properties": { "status": to("Status") },
            "required": ["status"],
        }},
        "types": {
            "demo:index:Disk": object(json!({ "key": to("Key"), "rules": array(to("Rule")) }), &["key"]),
            "demo:index:Key": empty(),
            "demo:index:Rule": empty(),
            "demo:index:Status": empty(),
            "demo:index:Unused": empty(),
        },
    });
    let sdk = listing(schema.clone());
    assert!(sdk.has("KeyPtrInput"), "being optional passes into nested objects");
    assert!(sdk.has("RuleArrayInput") && !sdk.has("RulePtrInput"), "but not into arrays");
    assert_eq!(sdk.names("Status"), ["Status", "StatusOutput"]);
    assert_eq!(sdk.names("Unused"), ["Unused"]);

    schema["language"] = json!({ "go": { "generateExtraInputTypes": true } });
    assert_eq!(
        listing(schema).names("Unused"),
        ["Unused", "UnusedArgs", "UnusedInput", "UnusedOutput"]
    );
}

#[test]
fn nested_collections_get_types_of_their_own() {
    let sdk = listing(json!({
        "resources": { "demo:index:Host": { "inputProperties": { "rules": map(array(to("Rule"))) } } },
        "types": { "demo:index:Rule": empty() },
    }));
    assert_eq!(sdk.field("HostArgs.Rules"), "RuleArrayMapInput");
    assert_eq!(sdk.signature("RuleArrayMap"), "type RuleArrayMap map[string]RuleArrayInput");
    assert_eq!(sdk.result("RuleArrayMapOutput.MapIndex"), "RuleArrayOutput");
}

#[test]
fn names_that_collide_take_a_suffix_or_another_verb() {
    let sdk = listing(json!({
        "resources": { "demo:index:Pet": {}, "demo:index:PetState": {} },
        "functions": { "demo:index:getPet": {}, "demo:index:newPet": {}, "demo:index:getToy": {} },
        "types": {
            "demo:index:Pet": empty(),
            "demo:index:PetArgs": empty(),
            "demo:index:PetInput": strings(&["a"]),
        },
    }));
    for name in ["PetStateResource", "PetType", "PetArgsType", "PetInputEnum"] {
        assert!(sdk.signature(name).starts_with("type "), "{name}");
    }
    assert!(sdk.has("LookupPet") && sdk.has("CreatePet") && sdk.has("GetToy"));
}

#[test]
fn reserved_and_odd_names_are_changed() {
    let names = ["elementType", "isSecret", "$ref", "dns-name", "2fa"];
    let fields: Value = names.iter().map(|name| (name.to_string(), string())).collect();
    let sdk = listing(json!({
        "resources": { "demo:index:Host": { "properties": { "odd": to("Odd"), "toHostOutput": string() } } },
        "types": { "demo:index:Odd": object(fields, &[]) },
    }));
    let members = |owner: &str| -> Vec<_> {
        let members = sdk.rows.iter().filter_map(|row| row[0].strip_prefix(owner));
        members.filter(|name| !name.starts_with("To")).collect()
    };
    assert_eq!(members("Odd."), ["DnsName", "ElementType_", "IsSecret", "Ref"]);
    assert!(sdk.has("OddOutput.GetIsSecret") && sdk.has("OddOutput.GetElementType_"));
    assert!(sdk.has("OddPtrOutput.IsSecretProp") && sdk.has("OddPtrOutput.ElementTypeProp"));
    assert!(sdk.has("Host.ToHostOutput_"));
}

#[test]
fn enum_constants_follow_their_own_rules() {
    let sdk = listing(json!({ "types": {
        "demo:index:Size": strings(&["small", "us-east-1", "*", "1", "10", "say \"hi\""]),
        "demo:index:Rate": { "type": "number", "enum": [{ "value": 1e6 }, { "value": 0.5, "name": "half" }] },
    }}));
    assert_eq!(
        sdk.names("Size"),
        [
            "Size",
            "SizeAsterisk",
            "SizeOne",
            "SizeSmall",
            "Size_10",
            "Size_Say_hi_",
            "Size_Us_East_1"
        ]
    );
    assert_eq!(sdk.signature("Size_Say_hi_"), r#"const Size_Say_hi_ = Size("say \"hi\"")"#);
    assert_eq!(sdk.signature("Rate_1e_06"), "const Rate_1e_06 = Rate(1e+06)");
    assert_eq!(sdk.signature("RateHalf"), "const RateHalf = Rate(0.5)");
}

#[test]
fn a_union_is_the_primitive_of_its_enum_or_else_anything() {
    let open = json!({ "oneOf": [to("Size"), string()] });
    let either = json!({ "oneOf": [{ "type": "integer" }, string()] });
    let fields = json!({ "open": open, "either": either, "many": array(either.clone()) });
    let sdk = listing(json!({
        "resources": { "demo:index:Host": { "inputProperties": fields, "properties": fields } },
        "types": { "demo:index:Size": strings(&["small"]) },
    }));
    assert_eq!(sdk.field("HostArgs.Open"), "pulumi.StringPtrInput");
    assert_eq!(sdk.field("HostArgs.Either"), "pulumi.Input");
    assert_eq!(sdk.field("Host.Either"), "pulumi.AnyOutput");
    assert_eq!(sdk.field("Host.Many"), "pulumi.ArrayOutput");
}

#[test]
fn plain_applies_to_one_level() {
    let sdk = listing(json!({
        "resources": { "demo:index:Host": { "inputProperties": {
            "disk": plain(to("Disk")),
            "disks": plain(array(to("Disk"))),
            "names": plain(array(plain(string()))),
        }}},
        "types": { "demo:index:Disk": empty() },
    }));
    assert_eq!(sdk.field("HostArgs.Disk"), "*DiskArgs");
    assert_eq!(sdk.field("HostArgs.Disks"), "[]DiskInput");
    assert_eq!(sdk.field("HostArgs.Names"), "[]string");
}

#[test]
fn required_cycles_become_optional_unless_they_hold_the_first_type() {
    let link = |name| object(json!({ "next": to(name) }), &["next"]);
    let sdk = listing(json!({ "types": {
        "demo:index:A": link("B"),
        "demo:index:B": link("C"),
        "demo:index:C": link("B"),
        "demo:index:D": link("D"),
    }}));
    assert_eq!(
        ["A", "B", "C", "D"].map(|name| sdk.field(&format!("{name}.Next"))),
        ["B", "*C", "*B", "D"]
    );
}

#[test]
fn defaults_reach_through_structs_but_not_through_arrays() {
    let mut schema = json!({ "types": {
        "demo:index:Inner": object(json!({ "on": { "type": "boolean", "default": false } }), &[]),
        "demo:index:Outer": object(json!({ "inner": to("Inner") }), &[]),
        "demo:index:List": object(json!({ "inner": array(to("Inner")) }), &[]),
    }});
    let sdk = listing(schema.clone());
    assert_eq!(sdk.signature("Outer.Defaults"), "func (val *Outer) Defaults() *Outer");
    assert!(!sdk.has("List.Defaults"));
    schema["language"] = json!({ "go": { "disableObjectDefaults": true } });
    assert!(!listing(schema).has("Outer.Defaults"));
}

#[test]
fn modules_become_packages_with_qualifiers() {
    let sdk = listing(json!({
        "language": { "go": {
            "importBasePath": "example.com/sdk/go/demo",
            "moduleToPackage": { "apps.example.com/v1": "apps/v1" },
            "packageImportAliases": { "example.com/sdk/go/demo/apps/v1": "appsv1" },
        }},
        "types": {
            "demo:apps.example.com/v1:App": empty(),
            "demo:net/Edge:Rule": empty(),
            "demo:net/Edge:Kind": strings(&["a"]),
            "demo:providers:Pool": empty(),
            "demo:index:All": object(json!({
                "app": to("demo:apps.example.com/v1:App"),
                "rule": to("demo:net/Edge:Rule"),
                "kind": to("demo:net/Edge:Kind"),
            }), &["app", "rule", "kind"]),
        },
    }));
    assert!(sdk.has("apps/v1 App") && sdk.has("net/edge Rule") && sdk.has("providers Pool"));
    assert_eq!(
        ["All.App", "All.Rule", "All.Kind"].map(|field| sdk.field(field)),
        ["appsv1.App", "edge.Rule", "netedge.Kind"]
    );
}

#[test]
fn another_package_decides_whether_its_type_has_a_pointer_variant() {
    let foreign = |token| json!({ "$ref": format!("/other/v1.0.0/schema.json#/types/{token}") });
    let other = json!({
        "name": "other",
        "version": "1.0.0",
        "resources": { "other:index:User": { "inputProperties": { "used": to("other:net:Used") } } },
        "types": { "other:net:Used": empty(), "other:index:Unused": empty() },
    });
    let inputs =
        json!({ "used": foreign("other:net:Used"), "unused": foreign("other:index:Unused") });
    let sdk = listing_with(
        json!({ "resources": { "demo:index:Host": { "inputProperties": inputs } } }),
        other,
    );
    assert_eq!(sdk.field("HostArgs.Used"), "net.UsedPtrInput");
    assert_eq!(sdk.field("HostArgs.Unused"), "*other.UnusedInput");
}

#[test]
fn types_of_an_absent_package_are_named_from_their_tokens() {
    let sdk = listing(json!({ "resources": { "demo:index:Host": { "inputProperties": {
        "bucket": { "$ref": "/aws/v6.0.0/schema.json#/resources/aws:s3%2Fbucket:Bucket" },
        "meta": { "$ref": "/kubernetes/v4.0.0/schema.json#/types/kubernetes:meta/v1:ObjectMeta" },
        "provider": { "$ref": "/aws/v6.0.0/schema.json#/provider" },
    }}}}));
    assert_eq!(
        ["Bucket", "Meta", "Provider"].map(|name| sdk.field(&format!("HostArgs.{name}"))),
        ["s3.BucketInput", "metav1.ObjectMetaPtrInput", "aws.ProviderInput"]
    );
}

#[test]
fn functions_of_every_shape() {
    let inputs = object(json!({ "type": string(), "ctx": string() }), &["type"]);
    let sdk = listing(json!({
        "functions": {
            "demo:index:ping": {},
            "demo:index:count": { "outputs": { "type": "integer" } },
            "demo:index:find": { "inputs": inputs, "outputs": to("Hit"), "plain": false, "description": "Finds." },
            "demo:index:join": { "inputs": inputs, "outputs": string(), "multiArgumentInputs": ["type", "ctx"] },
        },
        "types": { "demo:index:Hit": object(json!({ "name": string() }), &[]) },
    }));
    assert_eq!(sdk.names("Ping"), ["Ping"]);
    assert_eq!(
        [sdk.result("Count"), sdk.result("CountOutput")],
        ["(int, error)", "pulumi.IntOutput"]
    );
    assert_eq!(
        sdk.names("Find"),
        ["FindArgs", "FindOutput", "FindOutputArgs", "FindResult", "FindResultOutput"]
    );
    assert_eq!(sdk.row("FindOutput")[2], "");
    assert_eq!(sdk.field("FindResult.Name"), "*string");
    assert_eq!(sdk.names("Join"), ["Join", "JoinOutput"]);
    assert_contains(sdk.signature("Join"), "Context, _type string, ctxArg *string, opts");
}

#[test]
fn a_method_returns_an_output_a_plain_value_or_its_one_property() {
    let method = |outputs: Value| {
        let receiver = json!({ "__self__": { "$ref": "#/resources/demo:index:Host" } });
        json!({ "inputs": object(receiver, &["__self__"]), "outputs": outputs })
    };
    let mut schema = json!({
        "resources": { "demo:index:Host": { "isComponent": true, "methods": {
            "status": "demo:index:Host/status",
            "label": "demo:index:Host/label",
        }}},
        "functions": {
            "demo:index:Host/status": method(object(json!({ "code": string() }), &["code"])),
            "demo:index:Host/label": method(plain(string())),
        },
    });
    let sdk = listing(schema.clone());
    assert_eq!(sdk.result("Host.Status"), "(HostStatusResultOutput, error)");
    assert_eq!(sdk.result("Host.Label"), "(o string, e error)");
    assert_eq!(sdk.field("HostLabelResult.Res"), "string");

    schema["language"] = json!({ "go": { "liftSingleValueMethodReturns": true } });
    let sdk = listing(schema);
    assert_eq!(sdk.result("Host.Status"), "(pulumi.StringOutput, error)");
    assert!(!sdk.has("HostStatusResult"));
}

#[test]
fn generics_stand_beside_the_sdk_or_replace_it() {
    let with = |generics: &str| {
        listing(json!({
            "language": { "go": { "generics": generics } },
            "resources": { "demo:index:Host": {
                "inputProperties": { "disks": array(to("Disk")) },
                "properties": { "disk": to("Disk") },
            }},
            "types": { "demo:index:Disk": empty(), "demo:index:Size": strings(&["big"]) },
        }))
    };
    let both = with("side-by-side");
    assert_eq!(both.result("DiskArray.ToOutput"), "pulumix.Output[[]Disk]");
    assert_eq!(both.field("x HostArgs.Disks"), "pulumix.Input[[]*DiskArgs]");
    let only = with("generics-only");
    assert_eq!(only.field("Host.Disk"), "pulumix.GPtrOutput[Disk, DiskOutput]");
    assert_eq!(only.names("Disk"), ["Disk", "DiskArgs", "DiskOutput"]);
    assert_eq!(only.names("Size"), ["Size", "SizeSizeBig"]);
}

#[test]
fn a_provider_keeps_only_its_strings_and_config_has_getters() {
    let settings =
        json!({ "retries": { "type": "integer" }, "token": string(), "zones": array(string()) });
    let sdk = listing(
        json!({ "provider": { "properties": settings }, "config": { "variables": settings } }),
    );
    assert!(sdk.has("Provider.Token") && !sdk.has("Provider.Retries"));
    assert_eq!([sdk.result("config GetRetries"), sdk.result("config GetZones")], ["int", "string"]);
}

#[test]
fn an_overlay_is_not_listed_but_keeps_its_name() {
    let sdk = listing(json!({
        "resources": { "demo:index:Chart": { "isOverlay": true } },
        "functions": { "demo:index:getChart": {} },
    }));
    assert!(!sdk.has("Chart") && sdk.has("LookupChart"));
}

#[test]
fn a_synopsis_is_the_first_sentence_of_the_generated_comment() {
    let cases = [
        ("Named after J. Doe. More.", "Named after J. Doe."),
        ("Authorizes a client.", ""),
        ("# Title\n\nText.", ""),
        ("Ends hard  \nand goes on.", "Ends hard\\ and goes on."),
        ("  Indented,\n     and more so.", "Indented,"),
        ("1. Counts\n   on\n2. and stops", "1."),
        (">Quoted\n> twice.", "> Quoted twice."),
        ("Takes a [time.Duration] or [nothing].", "Takes a time.Duration or [nothing]."),
        ("```python\na = 1\n```\n\nAfter the code.", "After the code."),
        (
            "Text\n{{% examples %}}\n## Usage\n{{% example %}}\n### Gone\n```java\n```\n{{% /example %}}",
            "Text ## Usage",
        ),
        (
            r#"Sets<span pulumi-lang-go=" "goName" " pulumi-lang-java=" j "> n </span>now."#,
            r#"Sets "goName" now."#,
        ),
        ("See {{% ref #/resources/demo:net:Host %}} too.", "See net.Host too."),
    ];
    let described = |(index, case): (usize, &(&str, &str))| {
        (format!("demo:index:T{index}"), json!({ "type": "object", "description": case.0 }))
    };
    let sdk = listing(json!({
        "types": cases.iter().enumerate().map(described).collect::<Value>(),
        "resources": { "demo:net:Host": { "deprecationMessage": "Use another. Soon." } },
    }));
    for (index, (description, synopsis)) in cases.iter().enumerate() {
        assert_eq!(sdk.row(&format!("T{index}"))[2], *synopsis, "{description:?}");
    }
    assert_eq!(sdk.row("net Host")[2], "Deprecated: Use another.");
}

#[test]
fn a_mentioned_property_is_qualified_outside_its_own_output() {
    let mut hit = object(json!({ "name": string() }), &[]);
    hit["description"] = "Has {{% ref #/types/demo:index:Hit/properties/name %}}".into();
    let sdk = listing(json!({
        "functions": { "demo:index:find": { "outputs": to("Hit") } },
        "types": { "demo:index:Hit": hit },
    }));
    assert_eq!(
        ["Hit", "HitOutput", "FindResult", "FindResultOutput"].map(|name| &sdk.row(name)[2]),
        ["Has Hit.Name", "Has Name", "Has Hit.Name", "Has Name"]
    );
}

#[test]
fn nested_resources_stop_the_generator_only_as_inputs() {
    let hosts = array(array(json!({ "$ref": "#/resources/demo:index:Host" })));
    let warnings = |side: &str| {
        let schema = json!({
            "resources": { "demo:index:Host": { side: { "rack": to("Rack") } } },
            "types": { "demo:index:Rack": object(json!({ "hosts": hosts }), &[]) },
        });
        listing(schema).warnings
    };
    assert_contains(&warnings("inputProperties"), "`demo:index:Host` is in two arrays or maps");
    assert!(!warnings("properties").contains("Go generator"));
}

#[test]
fn what_would_stop_the_generator_is_listed_with_a_warning() {
    let sdk = listing(json!({
        "language": { "go": { "rootPackageName": "flat" } },
        "types": {
            "demo:index:Sign": strings(&["+"]),
            "demo:index:Root": empty(),
            "demo:net:User": object(json!({ "root": to("Root") }), &["root"]),
            "demo:index:A": strings(&["bC"]),
            "demo:index:AB": strings(&["c"]),
        },
    }));
    assert_eq!(sdk.field("net User.Root"), "flat.Root");
    assert_eq!(sdk.signature("ABC"), "const ABC = A(\"bC\")");
    assert_contains(&sdk.warnings, "it cannot name the value `+`");
    assert_contains(&sdk.warnings, "it cannot name the package of `demo:index:Root`");
    assert_contains(&sdk.warnings, "would not compile, since `ABC` is declared twice");
}

#[test]
fn a_chain_of_ten_thousand_types_is_walked() {
    let link = |n: u32| {
        let next = to(&format!("T{}", if n == 9_999 { 1 } else { n + 1 }));
        (format!("demo:index:T{n}"), object(json!({ "next": next }), &["next"]))
    };
    let sdk = listing(json!({
        "resources": { "demo:index:Host": { "properties": { "first": to("T0") }, "required": ["first"] } },
        "types": (0..10_000).map(link).collect::<Value>(),
    }));
    assert_eq!([sdk.field("T0.Next"), sdk.field("T9999.Next")], ["T1", "*T1"]);
    assert!(sdk.has("T9999PtrOutput"));
}

#[test]
fn an_sdk_from_an_earlier_generator_has_no_exists_functions() {
    let project =
        Project::with_schema(&json!({"name": "demo", "resources": {"demo:index:Pet": {}}}));
    project.ok(&["build"]);
    let current = project.ok(&["api", "--lang", "go", "schemas"]).stdout;
    project.write("provdoc.toml", "pulumi-version = '3.268.0'");
    let earlier = project.ok(&["api", "--lang", "go", "schemas"]).stdout;
    let lost: Vec<_> = current
        .lines()
        .filter(|row| !earlier.contains(row))
        .map(|row| row.split('\t').nth(1))
        .collect();
    assert_eq!(lost, [Some("PetExists")]);
    project.ok(&["build"]);
    assert!(!project.path("site/demo/go/PetExists.html").exists());
}
