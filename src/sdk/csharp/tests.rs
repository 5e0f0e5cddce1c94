//! What pages take from the C# SDK beyond its listing: locations, links and skeletons.

use serde_json::{Value, json};

use super::*;
use crate::schema::pulumi::{ItemKind, Side};
use crate::sdk::{Link, Provenance, Style, fixture};

const PACKAGE: PackageId = PackageId(0);

fn open(schema: &Value) -> CSharp {
    CSharp::new(fixture::catalog(schema))
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/shop:index:{name}")})
}

fn shop(settings: Value) -> CSharp {
    let string = json!({"type": "string"});
    let renamed = json!({"type": "string", "language": {"csharp": {"name": "Code"}}});
    let this = json!({"$ref": "#/resources/shop:index:Cart"});
    open(&json!({
        "name": "shop",
        "language": {"csharp": settings},
        "config": {"variables": {"proxy": to("Proxy")}},
        "provider": {"properties": {"region": renamed, "retries": {"type": "integer"}}},
        "resources": {
            "shop:index:Cart": {
                "inputProperties": {"lines": {"type": "array", "items": to("Line")}},
                "properties": {"note": to("Note"), "cart": to("Cart")},
                "stateInputs": {"properties": {"lines": to("Line")}},
                "listInputs": {"properties": {"owner": string}},
                "methods": {"total": "shop:index:Cart/total"},
            },
            "shop:index:Till": {"isOverlay": true},
            "shop:index:Scale": {"isOverlay": true, "overlaySupportedLanguages": ["go"]},
        },
        "functions": {
            "shop:index:Cart/total": {
                "inputs": {"properties": {"__self__": this, "sku": renamed}},
                "outputs": {"properties": {"sum": string}},
            },
            "shop:index:getPrice": {
                "inputs": {"properties": {"sku": renamed, "cart": to("Cart")}},
                "outputs": {"properties": {"net": string}},
            },
            "shop:index:round": {
                "inputs": {"properties": {"Amount": string}},
                "multiArgumentInputs": ["Amount"],
            },
            "shop:index:weigh": {"isOverlay": true, "inputs": {"properties": {"tray": to("Tray")}}},
        },
        "types": {
            "shop:index:Cart": {"type": "object", "properties": {"wheels": string}},
            "shop:index:Line": {"type": "object", "properties": {"sku": renamed}},
            "shop:index:Note": {"type": "object", "properties": {"text": string}},
            "shop:index:Proxy": {"type": "object", "properties": {"host": string}},
            "shop:index:Tray": {"type": "object", "properties": {"size": string}},
            "shop:index:Unused": {"type": "object", "properties": {"text": string}},
            "shop:index:Size": {"type": "string", "enum": [{"value": "s"}]},
        },
    }))
}

fn symbol(sdk: &CSharp, namespace: &str, name: &str) -> SymbolId {
    sdk.api(PACKAGE).find(PACKAGE, namespace, name).unwrap()
}

/// Where each item and property is found, after checking that it is declared there.
fn locations(sdk: &CSharp) -> Vec<String> {
    let mut found = Vec::new();
    for item in sdk.catalog[PACKAGE].items() {
        let id = item.head().id;
        let properties = item.all_properties().map(|(side, p)| Origin::property(id, side, &p.name));
        for origin in properties.chain([Origin::item(id)]) {
            let Some(target) = sdk.locate(origin) else { continue };
            let decl = sdk.declare(target.symbol);
            if let Some(name) = &target.member {
                let member = decl.members.iter().find(|member| member.name == *name).unwrap();
                let all = member.parameters.iter().flat_map(|parameters| &parameters.list);
                let mut parameters = all.map(|one| &member.signature.text[one.name.clone()]);
                assert!(target.parameter.as_ref().is_none_or(|p| parameters.any(|name| name == p)));
            }
            found.push(format!("{} {}", decl.name, target.path()).trim().to_owned());
        }
    }
    found
}

#[test]
fn items_and_properties_are_located_where_a_program_writes_them() {
    assert_eq!(
        locations(&shop(json!({}))).join(", "),
        "Provider Region, Provider, CartArgs Lines, Cart Note, Cart Cart, CartState Lines, Cart, \
         Till, CartTotalArgs Sku, CartTotalResult Sum, Cart Total, GetPriceInvokeArgs Sku, \
         GetPriceInvokeArgs Cart, GetPriceResult Net, GetPrice, Round InvokeAsync.amount, Round, \
         WeighArgs Tray, Weigh, CartArgs Wheels, CartArgs, LineArgs Code, LineArgs, Note Text, \
         Note, Config.Types.Proxy Host, Config.Types.Proxy, Tray Size, Tray, Size"
    );
}

#[test]
fn a_class_that_is_not_written_is_never_located() {
    let settings = json!({"compatibility": "kubernetes20", "liftSingleValueMethodReturns": true});
    let found = locations(&shop(settings));
    assert!(found.contains(&"CartInputArgs Wheels".into()));
    assert!(!found.iter().any(|place| place.starts_with("CartTotalResult")));
}

#[test]
fn every_type_in_a_signature_is_a_link() {
    let sdk = shop(json!({}));
    let args = sdk.declare(symbol(&sdk, "Pulumi.Shop", "CartArgs"));
    let links = args.members[1].signature.marks.iter().filter_map(|mark| match &mark.style {
        Style::Link(Link::Url(url)) => Some(url.to_string()),
        Style::Link(Link::Id(id)) => Some(sdk.api(PACKAGE).symbol(*id).name.to_owned()),
        _ => None,
    });
    let list = "https://www.pulumi.com/docs/reference/pkg/dotnet/Pulumi/Pulumi.InputList-1.html";
    assert_eq!(links.collect::<Vec<_>>(), [list, "LineArgs"]);
}

#[test]
fn the_objects_of_the_configuration_are_nested_classes() {
    let sdk = shop(json!({}));
    let [config, types, proxy] =
        ["Config", "Config.Types", "Config.Types.Proxy"].map(|n| symbol(&sdk, "Pulumi.Shop", n));
    let under = |id| sdk.api(PACKAGE).symbol(id).under;
    assert_eq!([config, types, proxy].map(under), [None, Some(config.index), Some(types.index)]);
}

#[test]
fn overlays_and_what_only_they_need_are_marked_as_written_by_hand() {
    let sdk = shop(json!({}));
    for (namespace, name) in [("Pulumi.Shop", "Till"), ("Pulumi.Shop.Inputs", "Tray")] {
        assert_eq!(sdk.declare(symbol(&sdk, namespace, name)).provenance, Provenance::HandWritten);
    }
    assert_eq!(sdk.api(PACKAGE).find(PACKAGE, "Pulumi.Shop", "Scale"), None);
    let till = sdk.catalog[PACKAGE].find(ItemKind::Resource, "shop:index:Till").unwrap();
    assert_eq!(sdk.skeleton(till), None);
    assert_eq!(sdk.locate(Origin::property(till, Side::Input, "absent")), None);
}

fn skeleton_of(package: &str, inputs: &Value) -> String {
    let names: Vec<_> = inputs.as_object().unwrap().keys().collect();
    let sdk = open(&json!({
        "name": package,
        "resources": {format!("{package}:web:Cart"): {"inputProperties": inputs, "requiredInputs": names}},
        "types": {
            "shop:index:Line": {"type": "object", "properties": {"size": to("Size")}, "required": ["size"]},
            "shop:index:Size": {"type": "string", "enum": [{"value": "x-large"}]},
        },
    }));
    sdk.skeleton(ItemId { package: PACKAGE, kind: ItemKind::Resource, index: 1 }).unwrap()
}

#[test]
fn a_skeleton_gives_each_type_a_value_that_converts_to_it() {
    let list = |items| json!({"type": "array", "items": items});
    let number = json!({"type": "number"});
    let string = json!({"type": "string"});
    let inputs = json!({
        "lines": list(to("Line")),
        "grid": list(list(number.clone())),
        "tags": {"type": "object"},
        "mixed": list(json!({"oneOf": [number, string]})),
        "anything": list(json!({"$ref": "pulumi.json#/Any"})),
        "logo": {"$ref": "pulumi.json#/Asset"},
        "motto": {"type": "string", "default": "say \"hi\"\n\u{2028}"},
    });
    let expected = r#"using System.Collections.Immutable;
using Pulumi;
using Shop = Pulumi.Shop;

var example = new Shop.Web.Cart("example", new()
{
    Lines = new()
    {
        new Shop.Inputs.LineArgs
        {
            Size = Shop.Size.X_large,
        },
    },
    Grid = new() { ImmutableArray.Create<double>(0.0) },
    Tags = new() { ["key"] = "string" },
    Mixed = new() { Union<double, string>.FromT0(0.0) },
    Anything = new() { (Input<object>)"string" },
    Logo = new FileAsset("path"),
    Motto = "say \"hi\"\n\u2028",
});"#;
    assert_eq!(skeleton_of("shop", &inputs), expected);
}

#[test]
fn a_skeleton_has_no_alias_that_would_clash_and_no_name_that_would_be_code() {
    assert_eq!(
        skeleton_of("system", &json!({"a(); b": {"type": "boolean"}})),
        "var example = new Pulumi.System.Web.Cart(\"example\", new()\n{\n    A____b = false,\n});"
    );
}
