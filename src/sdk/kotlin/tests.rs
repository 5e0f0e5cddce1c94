//! What pages take from the Kotlin SDK beyond its listing: order, links, samples and locations.

use serde_json::{Value, json};

use super::*;
use crate::schema::pulumi::{ItemKind, Side};
use crate::sdk::{Kind, Link, Provenance, Style, Text, fixture};

const PACKAGE: PackageId = PackageId(0);

struct Fixture {
    catalog: Arc<Catalog>,
    sdk: Box<dyn Sdk>,
}

impl Fixture {
    fn of(schema: Value) -> Self {
        let catalog = fixture::catalog(&schema);
        Self { sdk: (LANGUAGE.open)(catalog.clone(), &Default::default()), catalog }
    }

    fn shop() -> Self {
        let to = |name: &str| json!({"$ref": format!("#/types/shop:index:{name}")});
        Self::of(json!({
            "name": "shop",
            "resources": {
                "shop:index:Cart": {
                    "inputProperties": {
                        "lines": {"type": "array", "items": to("Line"), "description": "The goods."},
                        "in": {"type": "string", "default": "$EUR"},
                        "gift": {"oneOf": [to("Line"), to("Note")]},
                        "size": to("Size"),
                    },
                    "requiredInputs": ["lines", "in", "size"],
                    "properties": {"note": to("Note"), "urn": {"type": "string"}},
                },
                "shop:index:Till": {"isOverlay": true, "inputProperties": {"drawer": to("Drawer")}},
                "shop:index:Scale": {"isOverlay": true, "overlaySupportedLanguages": ["go"]},
            },
            "functions": {"shop:index:getPrice": {
                "inputs": {"properties": {"sku": {"type": "string"}}},
                "outputs": {"properties": {"cents": {"type": "integer"}}},
            }},
            "types": {
                "shop:index:Line": {
                    "type": "object",
                    "properties": {"count": {"type": "integer"}, "note": to("Note"), "next": to("Line")},
                    "required": ["count", "note"],
                },
                "shop:index:Note": {"type": "object"},
                "shop:index:Drawer": {"type": "object", "isOverlay": true},
                "shop:index:Size": {"type": "string", "enum": [{"value": "small"}, {"value": "big"}]},
            },
        }))
    }

    fn decl(&self, name: &str) -> Option<Decl<'_>> {
        let api = self.sdk.api(PACKAGE);
        api.symbol_ids(PACKAGE)
            .find(|id| api.symbol(*id).name == name)
            .map(|id| self.sdk.declare(id))
    }

    fn members(&self, owner: &str, name: &str) -> Vec<Decl<'_>> {
        self.decl(owner).unwrap().members.into_iter().filter(|member| member.name == name).collect()
    }

    fn item(&self, kind: ItemKind, name: &str) -> ItemId {
        self.catalog[PACKAGE].find(kind, &format!("shop:index:{name}")).unwrap()
    }
}

#[test]
fn setters_come_in_dokkas_order_each_with_its_words_and_a_call() {
    let shop = Fixture::shop();
    let setters = shop.members("CartArgsBuilder", "lines");
    let found: Vec<_> =
        setters.iter().map(|s| (&*s.overload, s.usage.as_deref().unwrap())).collect();
    let expected = [
        ("Output", "lines(Output.of(listOf(LineArgs(/* … */))))"),
        ("vararg Output", "lines(Output.of(LineArgs(/* … */)), Output.of(LineArgs(/* … */)))"),
        ("vararg Args", "lines(LineArgs(/* … */), LineArgs(/* … */))"),
        ("vararg Builder", "lines({ /* … */ }, { /* … */ })"),
        ("List Output", "lines(listOf(Output.of(LineArgs(/* … */))))"),
        ("List", "lines(listOf(LineArgs(/* … */)))"),
        ("List Builder", "lines(listOf({ /* … */ }))"),
        ("Builder", "lines { /* … */ }"),
    ];
    assert_eq!(found, expected);
    for setter in &setters {
        let described: Vec<_> = setter.described_parameters().map(|(_, one)| &one.doc).collect();
        assert!(matches!(described[..], [Text::Schema("The goods.")]));
    }
}

#[test]
fn two_object_types_in_a_union_get_different_words() {
    let shop = Fixture::shop();
    let setters = shop.members("CartArgsBuilder", "gift");
    let words: std::collections::BTreeSet<_> = setters.iter().map(|s| &s.overload).collect();
    assert_eq!((setters.len(), words.len()), (4, 4));
}

#[test]
fn an_enum_has_the_members_that_dokka_adds_and_then_its_entries() {
    let shop = Fixture::shop();
    let members = shop.decl("Size").unwrap().members;
    let found: Vec<_> = members.iter().map(|m| format!("{} {:?}", m.name, m.provenance)).collect();
    let expected = "Companion Generated, entries Synthetic, javaValue Generated, name Inherited, \
        ordinal Inherited, toJava Generated, valueOf Synthetic, values Synthetic, Small Generated, \
        Big Generated";
    assert_eq!(found.join(", "), expected);
}

#[test]
fn the_java_class_of_the_same_name_is_not_linked() {
    let shop = Fixture::shop();
    let code = &shop.members("Note", "Companion")[0].members[0].signature;
    assert_eq!(code.text, "fun toKotlin(javaType: Note): Note");
    let links: Vec<_> = (code.marks.iter())
        .filter_map(|mark| match mark.style {
            Style::Link(Link::Symbol { namespace, .. }) => Some((mark.range.start, namespace)),
            _ => None,
        })
        .collect();
    assert_eq!(links, [(30, "com.pulumi.shop.kotlin.outputs")]);
}

#[test]
fn overlays_that_java_has_are_hand_written() {
    let shop = Fixture::shop();
    for name in ["Till", "TillArgs", "DrawerArgs"] {
        assert_eq!(shop.decl(name).unwrap().provenance, Provenance::HandWritten, "{name}");
    }
    let drawer = &shop.members("TillArgs", "drawer")[0];
    assert_eq!(drawer.signature.text, "val drawer: Output<DrawerArgs>? = null");
    assert!(shop.decl("Scale").is_none() && shop.decl("till").is_none());
    assert_eq!(shop.decl("cart").unwrap().kind, Kind::Overloads);
}

#[test]
fn items_and_properties_are_located() {
    let shop = Fixture::shop();
    let at = |origin| {
        let spot = shop.sdk.locate(origin)?;
        let symbol = &shop.sdk.api(PACKAGE).symbol(spot.symbol).name;
        Some(format!("{symbol} {}", spot.member.unwrap_or_default()))
    };
    let cart = shop.item(ItemKind::Resource, "Cart");
    let price = shop.item(ItemKind::Function, "getPrice");
    for (origin, expected) in [
        (Origin::item(cart), Some("Cart ")),
        (Origin::property(cart, Side::Input, "size"), Some("CartArgs size")),
        (Origin::property(cart, Side::Output, "note"), Some("Cart note")),
        (Origin::property(cart, Side::Output, "urn"), None),
        (Origin::item(price), Some("ShopFunctions getPrice")),
        (Origin::property(price, Side::Input, "sku"), Some("GetPricePlainArgs sku")),
        (Origin::property(price, Side::Output, "cents"), Some("GetPriceResult cents")),
        (Origin::item(shop.item(ItemKind::Type, "Note")), Some("NoteArgs ")),
        (Origin::item(shop.item(ItemKind::Type, "Size")), Some("Size ")),
        (Origin::item(shop.item(ItemKind::Resource, "Scale")), None),
    ] {
        assert_eq!(at(origin).as_deref(), expected);
    }
}

#[test]
fn a_skeleton_has_the_mandatory_inputs_and_their_imports() {
    let shop = Fixture::shop();
    let expected = r#"import com.pulumi.shop.kotlin.cart
import com.pulumi.shop.kotlin.enums.Size

val example = cart("example") {
    args {
        lines {
            count(1)
            note {}
        }
        `in`("\$EUR")
        size(Size.Small)
    }
}"#;
    assert_eq!(shop.sdk.skeleton(shop.item(ItemKind::Resource, "Cart")).unwrap(), expected);
}

#[test]
fn a_skeleton_of_a_type_that_requires_itself_ends() {
    let node = json!({"$ref": "#/types/shop:index:Node"});
    let shop = Fixture::of(json!({
        "name": "shop",
        "resources": {"shop:index:Tree": {"inputProperties": {"root": node}, "requiredInputs": ["root"]}},
        "types": {"shop:index:Node": {
            "type": "object", "properties": {"a": node, "b": node, "c": node}, "required": ["a", "b", "c"],
        }},
    }));
    let code = shop.sdk.skeleton(shop.item(ItemKind::Resource, "Tree")).unwrap();
    assert!(code.lines().count() < 100, "{code}");
    assert_eq!(code.matches('{').count(), code.matches('}').count());
}

#[test]
fn the_package_list_identifies_declarations_as_dokka_does() {
    let shop = Fixture::shop();
    let address = |_: u32, symbol: Option<(u32, &[&str])>| match symbol {
        Some((_, path)) => Some(format!("symbol/{}", path.join("/"))),
        None => Some("package".to_owned()),
    };
    let (name, text) = shop.sdk.companion_files(PACKAGE, &address).remove(0);
    assert_eq!(name, "package-list");
    assert!(text.starts_with("$dokka.format:html-v1\n$dokka.linkExtension:html\n$dokka.location:"));
    assert!(text.ends_with("\ncom.pulumi.shop.kotlin.inputs\ncom.pulumi.shop.kotlin.outputs\n"));
    for (id, address) in [
        ("////", "package"),
        ("/Cart/note/#/", "symbol/note"),
        ("//cart/#kotlin.String/", "symbol/"),
        (
            "/CartArgsBuilder/lines/#kotlin.Array[com.pulumi.shop.kotlin.inputs.LineArgs]/",
            "symbol/lines",
        ),
        ("/CartArgsBuilder/lines/#vararg(com.pulumi.shop.kotlin.inputs.LineArgs)/", "symbol/lines"),
        (
            ".outputs/Note.Companion/toKotlin/#com.pulumi.shop.outputs.Note/",
            "symbol/Companion/toKotlin",
        ),
    ] {
        let line = format!(
            "$dokka.location:com.pulumi.shop.kotlin{id}PointingToDeclaration/\u{1f}{address}"
        );
        assert!(text.lines().any(|found| found == line), "{line}");
    }
}

#[test]
fn the_package_list_of_a_huge_sdk_leaves_out_classes_at_their_usual_address() {
    let kotlin = Kotlin::new(Fixture::shop().catalog);
    let address = |_: u32, _: Option<(u32, &[&str])>| {
        Some("com.pulumi.shop.kotlin/-cart-args/index.html".to_owned())
    };
    let has_line = |count, class: &str| {
        let text = package_list::write_for(count, kotlin.scope(PACKAGE), &address);
        text.contains(&format!("$dokka.location:com.pulumi.shop.kotlin/{class}///"))
    };
    assert!(has_line(100_000, "CartArgs"));
    assert!(!has_line(100_001, "CartArgs"));
    assert!(has_line(100_001, "Cart"));
}
