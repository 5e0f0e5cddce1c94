//! `provdoc api --lang python`: the declarations that Pulumi's Python generator writes.

use serde_json::{Value, json};

use crate::support::{Project, Run, assert_contains};

struct Listing(Run);

impl Listing {
    /// Lists a package called `shop` that has these keys, with another to refer to.
    fn of(mut schema: Value) -> Self {
        schema["name"] = "shop".into();
        let other = json!({
            "name": "far-away",
            "version": "1.0.0",
            "language": {"python": {"packageName": "renamed", "compatibility": "tfbridge20"}},
            "resources": {"far-away:net:Port": {}},
            "types": {"far-away:net:Rule": object(json!({}))},
        });
        let project = Project::with_schema(&schema);
        project.write_json("other.json", &other);
        Self(project.ok(&["api", "--lang", "python", "schemas", "--import", "other.json"]))
    }

    /// The signatures of `module symbol`.
    fn all(&self, path: &str) -> Vec<&str> {
        let start = format!("{}\t", path.replace(' ', "\t"));
        let rows = self.0.stdout.lines().filter(|row| row.starts_with(&start));
        rows.map(|row| row.rsplit('\t').next().unwrap()).collect()
    }

    #[track_caller]
    fn one(&self, path: &str) -> &str {
        let all = self.all(path);
        assert_eq!(all.len(), 1, "{path} in:\n{}", self.0.stdout);
        all[0]
    }
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/shop:{name}")})
}

fn of(primitive: &str) -> Value {
    json!({"type": primitive})
}

fn object(properties: Value) -> Value {
    json!({"type": "object", "properties": properties})
}

fn cart(resource: Value) -> Value {
    json!({"shop:index:Cart": resource})
}

#[test]
fn a_resource_has_two_constructors_arguments_and_static_methods() {
    let sdk = Listing::of(json!({"resources": cart(json!({
        "inputProperties": {
            "zone": of("string"),
            "opts": of("boolean"),
            "count": {"type": "integer", "default": 1},
        },
        "requiredInputs": ["zone", "count"],
        "properties": {"totalSum": of("number")},
        "stateInputs": {"properties": {"kind": {"type": "string", "const": "Cart"}}},
    }))}));
    let options = "opts: Optional[pulumi.ResourceOptions] = None";
    assert_eq!(sdk.one(". Cart"), "class Cart(pulumi.CustomResource)");
    assert_eq!(
        sdk.all(". Cart.__init__"),
        [
            format!("def __init__(self, resource_name: str, args: CartArgs, {options})"),
            format!(
                "def __init__(self, resource_name: str, {options}, count: pulumi.Input[Optional[int]] = None, \
                 opts_: pulumi.Input[Optional[bool]] = None, zone: pulumi.Input[Optional[str]] = None)"
            ),
        ]
    );
    assert_eq!(
        sdk.one(". CartArgs.__init__"),
        "def __init__(self, *, count: pulumi.Input[Optional[int]] = None, zone: pulumi.Input[str], \
         opts: pulumi.Input[Optional[bool]] = None)"
    );
    assert_eq!(sdk.one(". CartArgs.count"), "count: pulumi.Input[int]");
    assert_eq!(sdk.one(". Cart.total_sum"), "total_sum: pulumi.Output[Optional[float]]");
    assert!(sdk.one(". Cart.get").ends_with("[Optional[Literal['Cart']]] = None) -> Cart"));
    assert!(sdk.one(". Cart.exists").ends_with("[Optional[str]] = None) -> pulumi.Output[bool]"));
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn only_custom_resources_have_get_and_an_output_hides_it() {
    let sdk = Listing::of(json!({
        "provider": {"properties": {"region": of("string"), "retries": of("integer")}},
        "resources": {
            "shop:index:Cart": {"properties": {"exists": of("boolean")}},
            "shop:index:Kit": {"isComponent": true},
        },
    }));
    assert_eq!(sdk.one(". Cart.exists"), "exists: pulumi.Output[Optional[bool]]");
    assert_eq!(sdk.one(". Kit"), "class Kit(pulumi.ComponentResource)");
    assert_eq!(sdk.one(". Provider.region"), "region: pulumi.Output[Optional[str]]");
    for absent in [". Kit.get", ". Provider.exists", ". Provider.retries"] {
        assert!(sdk.all(absent).is_empty(), "{absent}");
    }
}

fn with_line(settings: Value) -> Listing {
    let line = object(json!({"line": to("index:Line")}));
    Listing::of(json!({
        "language": {"python": settings},
        "resources": cart(json!({"inputProperties": line["properties"], "properties": line["properties"]})),
        "functions": {"shop:index:getPrice": {"inputs": line, "outputs": of("number")}},
        "types": {
            "shop:index:Line": object(json!({"next": to("index:Line"), "extra": {"$ref": "pulumi.json#/Any"}})),
            "shop:index:Unused": object(json!({})),
        },
    }))
}

#[test]
fn an_object_has_a_class_for_each_shape_that_is_reached() {
    let sdk = with_line(json!({}));
    assert_eq!(sdk.one(". LineArgs.next"), "next: pulumi.Input[Optional[LineArgs]]");
    assert_eq!(sdk.one(". LineArgs.extra"), "extra: Optional[Any]");
    assert_eq!(
        sdk.one(". LineArgsDict.next"),
        "next: NotRequired[pulumi.Input[Optional[LineArgsDict]]]"
    );
    assert_eq!(sdk.one(". LineArgsDict.extra"), "extra: NotRequired[Any]");
    assert_eq!(sdk.one(". LineDict.next"), "next: NotRequired[LineDict]");
    assert_eq!(sdk.one("outputs Line"), "class Line(dict)");
    assert_contains(sdk.all(". Cart.__init__")[1], "Union[LineArgs, LineArgsDict, outputs.Line]");
    assert_eq!(
        sdk.one(". get_price_output"),
        "def get_price_output(line: pulumi.Input[Optional[Optional[Union[Line, LineDict, outputs.Line]]]] = None, \
         opts: Optional[Union[pulumi.InvokeOptions, pulumi.InvokeOutputOptions]] = None) -> pulumi.Output[float]"
    );
    assert!(!sdk.0.stdout.contains("Unused"));
}

#[test]
fn settings_rename_the_classes_and_drop_the_dictionaries() {
    let sdk = with_line(json!({"compatibility": "tfbridge20", "inputTypes": "classes"}));
    assert_eq!(sdk.one(". LineArgs.next"), "next: pulumi.Input[Optional[LineArgs]]");
    assert_eq!(sdk.one("outputs LineResult.next"), "next: Optional[outputs.LineResult]");
    assert_contains(sdk.one(". get_price"), "line: Optional[pulumi.InputType[LineArgs]] = None");
    assert!(!sdk.0.stdout.contains("Dict"));
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn names_are_qualified_by_the_imports_of_their_file() {
    let far = |rest: &str| json!({"$ref": format!("/far-away/v1.0.0/schema.json#/{rest}")});
    let fields = json!({
        "a": to("index:Root"), "b": to("myNet/v1:Near"), "c": to("index:Size"), "d": to("myNet/v1:Mode"),
        "e": {"$ref": "#/resources/shop:store:BigCart"}, "f": {"$ref": "#/provider"},
        "g": far("types/far-away:net:Rule"), "h": far("resources/far-away:net:Port"),
        "i": {"$ref": "/aws/v6.0.0/schema.json#/types/aws:s3/rule:Rule"},
        "j": {"$ref": "#/types/shop:index:Lost", "type": "integer"}, "k": to("index:Lost"),
    });
    let size = json!({"type": "string", "enum": [{"value": "s"}]});
    let sdk = Listing::of(json!({
        "language": {"python": {"moduleNameOverrides": {"myNet/v1": "net/v1"}}},
        "resources": {"shop:store:BigCart": {"properties": {"all": to("store:All")}}},
        "types": {
            "shop:store:All": {"properties": fields, "required": fields.as_object().unwrap().keys().collect::<Vec<_>>()},
            "shop:index:Root": object(json!({})), "shop:myNet/v1:Near": object(json!({})),
            "shop:index:Size": size, "shop:myNet/v1:Mode": size,
        },
    }));
    assert_eq!(
        sdk.one("store.outputs All.__init__"),
        "def __init__(self, *, a: _root_outputs.Root, b: _net.v1.outputs.Near, c: _root_enums.Size, \
         d: net.v1.Mode, e: _big_cart.BigCart, f: _provider.Provider, g: pulumi_far_away.net.outputs.Rule, \
         h: pulumi_far_away.net.Port, i: pulumi_aws.s3.outputs.Rule, j: int, k: Any)"
    );
}

#[test]
fn an_output_keeps_a_union_only_if_a_value_tells_its_members_apart() {
    let tagged = |tag: &str| json!({"properties": {"tag": {"type": "string", "const": tag}}, "required": ["tag"]});
    for (union, expected) in [
        (json!({"oneOf": [of("string"), of("integer")]}), "Union[str, int]"),
        (json!({"oneOf": [of("number"), of("integer")]}), "Any"),
        (json!({"oneOf": [of("number"), of("integer")], "type": "number"}), "float"),
        (json!({"oneOf": [of("boolean"), to("index:Size")]}), "str"),
        (json!({"oneOf": [to("index:A"), to("index:B")]}), "Union[outputs.A, outputs.B]"),
        (json!({"oneOf": [to("index:A"), to("index:AlsoA")]}), "Any"),
        (json!({"oneOf": [to("index:A"), of("object")]}), "Any"),
    ] {
        let sdk = Listing::of(json!({
            "resources": cart(json!({"properties": {"x": union}, "required": ["x"]})),
            "types": {
                "shop:index:A": tagged("a"), "shop:index:AlsoA": tagged("a"), "shop:index:B": tagged("b"),
                "shop:index:Size": {"type": "string", "enum": [{"value": "s"}]},
            },
        }));
        assert_eq!(sdk.one(". Cart.x"), format!("x: pulumi.Output[{expected}]"), "{union}");
    }
}

#[test]
fn a_result_class_is_named_for_what_is_returned() {
    let sdk = Listing::of(json!({
        "functions": {
            "shop:index:getPrice": {"outputs": to("money:Price")},
            "shop:index:getTax": {"outputs": to("money:Price"), "plain": false},
            "shop:index:listNames": {"outputs": {"type": "array", "items": of("string")}},
            "shop:index:ping": {
                "inputs": object(json!({"a": of("string"), "b": of("string")})),
                "multiArgumentInputs": ["b", "a"],
            },
        },
        "types": {"shop:money:Price": object(json!({"inCents": of("integer")}))},
    }));
    assert_eq!(sdk.one(". Price.__init__"), "def __init__(self, in_cents=None)");
    assert_eq!(sdk.one(". AwaitablePrice"), "class AwaitablePrice(Price)");
    assert!(sdk.one(". get_price").ends_with("-> AwaitablePrice"));
    assert!(sdk.one(". list_names").ends_with("-> list"));
    assert_eq!(
        sdk.one(". ping"),
        "def ping(b: Optional[str] = None, a: Optional[str] = None, \
         opts: Optional[pulumi.InvokeOptions] = None) -> Awaitable[None]"
    );
    assert!(sdk.all(". get_tax").is_empty() && sdk.all(". ping_output").is_empty());
    assert_eq!(sdk.0.stderr, "");
}

#[test]
fn a_method_returns_its_result_class_or_a_coarse_type() {
    let one = object(json!({"sum": of("number")}));
    for (outputs, lift, returns, property) in [
        (one.clone(), false, "pulumi.Output[Cart.PayResult]", Some("sum: Optional[float]")),
        (one, true, "pulumi.Output[float]", Some("sum: Optional[float]")),
        (json!({"type": "string", "plain": true}), false, "str", Some("res: str")),
        (of("string"), false, "None", None),
    ] {
        let inputs = json!({"__self__": {"$ref": "#/resources/shop:index:Cart"}, "a": of("string"), "b": of("string")});
        let sdk = Listing::of(json!({
            "language": {"python": {"liftSingleValueMethodReturns": lift}},
            "resources": cart(json!({"methods": {"pay": "shop:index:Cart/pay"}})),
            "functions": {"shop:index:Cart/pay": {
                "inputs": {"properties": inputs, "required": ["b"]},
                "outputs": outputs,
            }},
        }));
        let parameters = "self, *, b: pulumi.Input[str], a: pulumi.Input[Optional[str]] = None";
        assert_eq!(sdk.one(". Cart.pay"), format!("def pay({parameters}) -> {returns}"));
        let properties =
            [sdk.all(". Cart.PayResult.sum"), sdk.all(". Cart.PayResult.res")].concat();
        assert_eq!(properties.first().copied(), property);
    }
}

#[test]
fn a_type_of_its_name_leaves_a_resource_init_args() {
    let sdk = Listing::of(json!({
        "resources": cart(json!({"inputProperties": {"copy": to("index:Cart")}})),
        "types": cart(object(json!({}))),
    }));
    assert_contains(sdk.all(". Cart.__init__")[0], "args: Optional[CartInitArgs] = None");
    assert_eq!(sdk.one(". CartArgs.__init__"), "def __init__(self)");
}

#[test]
fn enums_and_settings_are_declared_whether_used_or_not() {
    let mut schema = json!({
        "config": {"variables": {"maxRetries": {"type": "integer", "default": 3}, "login": to("config:Login")}},
        "types": {
            "shop:config:Login": object(json!({})),
            "shop:index:Rate": {"type": "number", "enum": [{"value": 0.5}, {"name": "topRate", "value": 1e21}]},
        },
    });
    let sdk = Listing::of(schema.clone());
    assert_eq!(sdk.one(". Rate"), "class Rate(float, Enum)");
    assert_eq!(sdk.one(". Rate.RATE_0_5"), "RATE_0_5 = 0.5");
    assert_eq!(sdk.one(". Rate.TOP_RATE"), "TOP_RATE = 1e+21");
    assert_eq!(sdk.one("config max_retries"), "max_retries: int");
    assert_eq!(sdk.one("config login"), "login: Optional[str]");
    assert_eq!(sdk.one("config.outputs Login"), "class Login(dict)");
    schema["language"] = json!({"python": {"compatibility": "kubernetes20"}});
    assert!(Listing::of(schema).all("config login").is_empty());
}

#[test]
fn what_breaks_the_sdk_is_warned_of() {
    let values = |kind: &str, values: Value| json!({"types": {"shop:index:E": {"type": kind, "enum": values}}});
    let inputs = |inputs: Value| json!({"resources": cart(json!({"inputProperties": inputs}))});
    let result = json!({"outputs": of("string")});
    for (schema, warning) in [
        (
            values("boolean", json!([{"value": true}])),
            "would stop: `shop:index:E` is an enum of booleans",
        ),
        (
            values("string", json!([{"value": "+"}])),
            "would stop: `shop:index:E` has a value that is a single sign",
        ),
        (
            values("string", json!([{"value": ""}])),
            "not compile: `shop:index:E` has an empty value",
        ),
        (
            values("string", json!([{"value": "a-b"}, {"value": "aB"}])),
            "has two values of one name",
        ),
        (
            inputs(json!({"aB": of("string"), "a_b": of("string")})),
            "`a_b` of `shop:index:Cart` has the name of another",
        ),
        (
            inputs(json!({"a": {"type": "string", "default": "it's"}})),
            "has a constant or default with a `'`",
        ),
        (json!({"resources": {"shop:index:A.B": {}}}), "makes a class name that is no identifier"),
        (
            json!({"resources": cart(json!({})), "functions": {"shop:index:cart": {}}}),
            "has the file name of another",
        ),
        (
            json!({"resources": {"shop:net:A": {}}, "functions": {"shop:index:net": {}}}),
            "`shop:index:net` loses its name",
        ),
        (
            json!({"functions": {"shop:index:a": result, "shop:index:aOutput": result}}),
            "`shop:index:a` loses its name",
        ),
        (
            json!({"functions": {"shop:index:a": {"plain": false}}}),
            "has neither a direct form nor a result",
        ),
    ] {
        let warnings = Listing::of(schema).0.stderr;
        assert_contains(&warnings, "warning[python-sdk]");
        assert_contains(&warnings, warning);
    }
}

#[test]
fn odd_names_and_shapes_still_give_a_site() {
    let fields = json!({
        "": to("::"), "日本": to("index:Loop"), "</a>": to("index:Alias"), "self": {"oneOf": [to("index:Loop")]},
        "__init__": {"oneOf": [to("index:Loop"), to("index:Loop")]},
    });
    let all = json!({"properties": fields, "required": ["", "日本", "</a>"]});
    let project = Project::with_schema(&json!({
        "name": "shop",
        "config": {"variables": fields},
        "language": {"python": {"moduleNameOverrides": {"up": "../..", "none": ""}}},
        "resources": {
            "shop:up:": {"inputProperties": fields, "requiredInputs": all["required"], "properties": fields},
            "shop:outputs:None": {"stateInputs": all},
            "shop:none:é": {},
        },
        "functions": {"nameless": {"inputs": all, "outputs": all}},
        "types": {"shop:::": all, "shop:index:Loop": all, "shop:index:Alias": {"type": "array", "items": to("index:Alias")}},
    }));
    project.ok(&["build", "--lang", "python"]);
    assert_contains(&project.read("site/shop/python/pulumi_shop/LoopArgs/index.html"), "日本");
}

#[test]
fn only_a_change_that_programs_notice_is_breaking() {
    let shop = |inputs: Value, required: Value, outputs: Value, line: Value| {
        json!({
            "name": "shop",
            "resources": cart(json!({"inputProperties": inputs, "requiredInputs": required, "properties": outputs})),
            "types": {"shop:index:Line": line},
        })
    };
    let breaks = |old: &Value, new: &Value| {
        let project = Project::new();
        project.write_json("old.json", old).write_json("new.json", new);
        let run =
            project.ok(&["diff", "old.json", "new.json", "--lang", "python", "--format", "json"]);
        let report: Value = serde_json::from_str(&run.stdout).unwrap();
        report["changes"].as_array().unwrap().iter().any(|change| change["breaking"] == true)
    };
    let (inputs, line) = (json!({"line": to("index:Line")}), object(json!({"b": of("string")})));
    let old = shop(inputs.clone(), json!(["line"]), json!({}), line.clone());
    let more_inputs = json!({"a": of("string"), "line": to("index:Line")});
    let more_fields = object(json!({"a": of("string"), "b": of("string")}));
    for new in [
        shop(more_inputs, json!(["line"]), json!({}), more_fields),
        shop(inputs.clone(), json!([]), json!({}), line.clone()),
        // The new output class joins the union that the constructor takes.
        shop(inputs.clone(), json!(["line"]), inputs.clone(), line.clone()),
    ] {
        assert!(!breaks(&old, &new), "{new}");
    }

    // In this mode a function that takes the type renames its output class.
    let mut old = shop(inputs.clone(), json!([]), inputs.clone(), line);
    old["language"] = json!({"python": {"compatibility": "tfbridge20"}});
    let mut new = old.clone();
    new["functions"] = json!({"shop:index:getPrice": {"inputs": object(inputs)}});
    assert!(breaks(&old, &new));
}
