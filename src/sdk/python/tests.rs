//! What pages take from the Python SDK beyond its listing: locations, links, imports and skeletons.

use serde_json::{Value, json};

use super::*;
use crate::schema::pulumi::{ItemKind, Side};
use crate::sdk::{Link, Provenance, Style, fixture};

const PACKAGE: PackageId = PackageId(0);

fn shop(settings: Value) -> Python {
    let to = |name: &str| json!({"$ref": format!("#/types/my-shop:{name}")});
    let string = json!({"type": "string"});
    let cart = "my-shop:store:Cart";
    let receiver = json!({"$ref": format!("#/resources/{cart}")});
    let schema = json!({
        "name": "my-shop",
        "language": {"python": settings},
        "config": {"variables": {"apiKey": string}},
        "provider": {"properties": {"region": string, "retries": {"type": "integer"}}},
        "resources": {
            cart: {
                "inputProperties": {
                    "lines": {"type": "array", "items": to("index:Line")},
                    "opts": {"type": "string", "default": "a\"\n\\b"},
                    "size": to("index:Size"),
                    "tags": {"type": "object"},
                    "logo": {"$ref": "pulumi.json#/Asset"},
                    "note": string,
                },
                "requiredInputs": ["lines", "opts", "size", "tags", "logo"],
                "properties": {"firstLine": to("index:Line")},
                "stateInputs": {"properties": {"ownerId": string}},
                "listInputs": {"properties": {"since": string}},
                "methods": {"checkOut": format!("{cart}/checkOut")},
            },
            "my-shop:index:Till": {
                "properties": {"get": string},
                "stateInputs": {"properties": {"serial": string}},
            },
            "my-shop:index:Scale": {"isOverlay": true},
            "my-shop:index:Lamp": {"isOverlay": true, "overlaySupportedLanguages": ["go"]},
            "my-shop:config:Hidden": {},
        },
        "functions": {
            format!("{cart}/checkOut"): {
                "inputs": {"properties": {"__self__": receiver, "card": to("index:Card")}},
                "outputs": {"properties": {"receiptId": string}},
            },
            "my-shop:index:getPrice": {
                "inputs": {"properties": {"forLine": to("index:Line")}},
                "outputs": to("index:Price"),
            },
            "my-shop:index:getStock": {"plain": false, "outputs": {"properties": {"left": string}}},
        },
        "types": {
            "my-shop:index:Line": {
                "properties": {"count": {"type": "integer"}, "next": to("index:Line")},
                "required": ["count", "next"],
            },
            "my-shop:index:Card": {"properties": {"number": string}},
            "my-shop:index:Price": {"properties": {"inCents": {"type": "integer"}}},
            "my-shop:index:Unused": {"properties": {"a": string}},
            "my-shop:index:Size": {"type": "string", "enum": [{"value": "extraLarge"}]},
        },
    });
    Python::new(fixture::catalog(&schema), &Options::default())
}

fn item(sdk: &Python, kind: ItemKind, name: &str) -> ItemId {
    sdk.catalog[PACKAGE].find(kind, &format!("my-shop:{name}")).unwrap()
}

fn symbol(sdk: &Python, namespace: &str, name: &str) -> SymbolId {
    sdk.api(PACKAGE).find(PACKAGE, namespace, name).unwrap()
}

#[test]
fn every_location_is_declared() {
    for settings in [json!({}), json!({"compatibility": "tfbridge20"})] {
        let sdk = shop(settings);
        let mut located = 0;
        for item in sdk.catalog[PACKAGE].items() {
            let id = item.head().id;
            let properties = item.all_properties();
            let origins = properties.map(|(side, one)| Origin::property(id, side, &one.name));
            for target in origins.chain([Origin::item(id)]).filter_map(|one| sdk.locate(one)) {
                let decl = sdk.declare(target.symbol);
                let mut found = match &target.member {
                    Some(name) => decl.members.iter().filter(|one| one.name == *name).collect(),
                    None => vec![&decl],
                };
                if let Some(name) = &target.parameter {
                    found.retain(|decl| {
                        decl.parameters.iter().flat_map(|all| &all.list).any(|one| {
                            one.property.is_some() && decl.signature.text[one.name.clone()] == *name
                        })
                    });
                }
                assert_eq!(found.len(), 1, "{target:?}");
                located += 1;
            }
        }
        assert_eq!(located, 30);
    }
}

#[test]
fn a_part_of_the_schema_leads_to_what_a_program_writes() {
    use {ItemKind::*, Side::*};
    let sdk = shop(json!({}));
    for (kind, name, side, property, expected) in [
        (Resource, "store:Cart", Input, "opts", Some("Cart __init__.opts_")),
        (Resource, "store:Cart", State, "ownerId", Some("Cart get.owner_id")),
        (Resource, "store:Cart", Output, "firstLine", Some("Cart first_line")),
        (Resource, "store:Cart", List, "since", None),
        (Resource, "index:Till", State, "serial", None),
        (Function, "store:Cart/checkOut", Input, "card", Some("Cart check_out.card")),
        (
            Function,
            "store:Cart/checkOut",
            Output,
            "receiptId",
            Some("Cart.CheckOutResult receipt_id"),
        ),
        (Function, "index:getPrice", Input, "forLine", Some("get_price for_line")),
        (Type, "index:Line", Field, "count", Some("LineArgs count")),
        (Type, "index:Price", Field, "inCents", Some("Price in_cents")),
        (Type, "index:Unused", Field, "a", None),
    ] {
        let target = sdk.locate(Origin::property(item(&sdk, kind, name), side, property));
        let name = |target: &Target| &sdk.api(PACKAGE).symbol(target.symbol).name;
        let found = target.map(|target| format!("{} {}", name(&target), target.path()));
        assert_eq!(found.as_deref(), expected, "{property}");
    }
}

#[test]
fn every_type_in_a_signature_is_a_link() {
    let sdk = shop(json!({}));
    let decl = sdk.declare(symbol(&sdk, "store", "Cart"));
    let links = |index: usize| {
        let code = &decl.members[index].signature;
        let links = code.marks.iter().filter_map(|mark| match &mark.style {
            Style::Link(Link::Id(id)) => Some(sdk.api(PACKAGE).symbol(*id).name.to_owned()),
            Style::Link(Link::UrlPrefix(url)) => {
                Some(format!("{url}{}", &code.text[mark.range.clone()]))
            }
            _ => None,
        });
        links.collect::<Vec<_>>()
    };
    assert_eq!(
        links(1),
        [
            "https://docs.python.org/3/library/stdtypes.html#str",
            "CartArgs",
            "https://docs.python.org/3/library/typing.html#typing.Optional",
            "https://www.pulumi.com/docs/reference/pkg/python/pulumi/#pulumi.ResourceOptions",
        ]
    );
    assert_eq!(links(0)[6..9], ["LineArgs", "LineArgsDict", "Line"]);
    // The method's annotation names `CardArgs`, which does not exist.
    assert_eq!(links(5)[1], "Card");
}

#[test]
fn what_is_not_generated_or_not_exported_is_shown_as_such() {
    let sdk = shop(json!({}));
    assert_eq!(sdk.declare(symbol(&sdk, ".", "Scale")).provenance, Provenance::HandWritten);
    assert_eq!(sdk.api(PACKAGE).find(PACKAGE, ".", "Lamp"), None);
    assert_eq!(sdk.declare(symbol(&sdk, "config", "Hidden")).provenance, Provenance::Synthetic);
    assert_eq!(sdk.skeleton(item(&sdk, ItemKind::Resource, "config:Hidden")), None);
}

#[test]
fn import_lines_use_the_published_name() {
    let sdk = shop(json!({"packageName": "acme_shop"}));
    let line = |namespace, name, whole: bool| {
        let id = symbol(&sdk, namespace, name);
        sdk.import_line(PACKAGE, id.namespace, (!whole).then_some(id.index)).unwrap()
    };
    assert_eq!(line(".", "Till", true), "import acme_shop");
    assert_eq!(line("store", "Cart", true), "from acme_shop import store");
    assert_eq!(line("store", "Cart.CheckOutResult", false), "from acme_shop.store import Cart");
    assert_eq!(line("outputs", "Line", false), "from acme_shop.outputs import Line");
    assert_eq!(line("config", "api_key", false), "from acme_shop import config");
    assert_eq!(
        LANGUAGE.install_line(&sdk.catalog[PACKAGE], &sdk.options).unwrap(),
        "pip install acme_shop"
    );
}

#[test]
fn a_skeleton_has_its_imports_and_the_mandatory_inputs() {
    let sdk = shop(json!({}));
    let skeleton = |name| sdk.skeleton(item(&sdk, ItemKind::Resource, name)).unwrap();
    assert_eq!(
        skeleton("index:Till"),
        "import pulumi_my_shop as my_shop\n\nexample = my_shop.Till(\"example\")"
    );
    let expected = r#"from typing import cast

import pulumi
import pulumi_my_shop as my_shop

example = my_shop.store.Cart(
    "example",
    lines=[
        my_shop.LineArgs(
            count=0,
            next=cast(my_shop.LineArgs, ...),
        ),
    ],
    logo=pulumi.FileAsset("…"),
    opts_='a"\n\\b',
    size=my_shop.Size.EXTRA_LARGE,
    tags={"key": "…"},
)"#;
    assert_eq!(skeleton("store:Cart"), expected);
}
