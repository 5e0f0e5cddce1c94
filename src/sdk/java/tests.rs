//! What pages take from the Java SDK beyond its listing: overloads, links, locations and skeletons.

use serde_json::{Value, json};

use super::*;
use crate::schema::pulumi::{ItemKind, Side};
use crate::sdk::{Kind, Link, Provenance, Style, Text, fixture};

const PACKAGE: PackageId = PackageId(0);

fn java(schema: Value) -> Java {
    Java::new(fixture::catalog(&schema), Options::default())
}

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/zoo:index:{name}")})
}

fn zoo() -> Java {
    let string = json!({"type": "string"});
    java(json!({
        "name": "zoo",
        "language": {"java": {}},
        "provider": {"properties": {"region": string, "retries": {"type": "integer"}}},
        "resources": {
            "zoo:index:Cage": {
                "inputProperties": {
                    "doors": {"type": "array", "items": to("Door"), "description": "The ways in."},
                    "class": {"type": "string", "default": "a \"b\" \\u000a"},
                    "lock": {"oneOf": [to("Lock"), {"$ref": "#/types/zoo:safe:Lock"}]},
                    "climate": {"oneOf": [to("Climate"), string]},
                    "area": {"type": "number", "default": 20},
                    "grid": {"type": "array", "items": {"type": "array", "items": string}},
                    "signs": {"type": "object", "additionalProperties": {"oneOf": [string, to("Lock")]}},
                },
                "requiredInputs": ["doors", "class", "climate", "area", "grid", "signs"],
                "properties": {"urn": string, "view": to("View")},
                "stateInputs": {"properties": {"wait": string}},
                "listInputs": {"properties": {"filter": string}},
                "methods": {"open": "zoo:index:Cage/open"},
            },
            "zoo:index:Pond": {"isOverlay": true, "inputProperties": {"pump": to("Pump")}},
            "zoo:index:Nest": {"isOverlay": true, "overlaySupportedLanguages": ["go"]},
        },
        "functions": {
            "zoo:index:Cage/open": {"inputs": {"properties": {"__self__": {"$ref": "#/resources/zoo:index:Cage"}}}},
            "zoo:index:getKeeper": {
                "inputs": {"properties": {"name": string}},
                "outputs": {"properties": {"age": {"type": "integer"}}},
            },
            "zoo:index:feed": {
                "inputs": {"properties": {"food-kind": string}},
                "multiArgumentInputs": ["food-kind"],
            },
            "zoo:index:clean": {"isOverlay": true},
        },
        "types": {
            "zoo:index:Door": {
                "type": "object",
                "properties": {"width": {"type": "integer"}, "lock": to("Lock"), "next": to("Door")},
                "required": ["width", "lock"],
            },
            "zoo:index:Lock": {"type": "object"},
            "zoo:safe:Lock": {"type": "object"},
            "zoo:index:View": {"type": "object", "properties": {"far": {"type": "boolean"}}},
            "zoo:index:Pump": {"type": "object"},
            "zoo:index:Unused": {"type": "object", "properties": {"a": string}},
            "zoo:index:Climate": {"type": "string", "enum": [{"value": "dry"}, {"value": "wet"}]},
        },
    }))
}

impl Java {
    fn id(&self, name: &str) -> Option<SymbolId> {
        self.api(PACKAGE).symbol_ids(PACKAGE).find(|id| self.api(PACKAGE).symbol(*id).name == name)
    }

    fn members(&self, class: &str, name: &str) -> Vec<Decl<'_>> {
        let all = self.declare(self.id(class).unwrap()).members;
        all.into_iter().filter(|member| member.name == name).collect()
    }

    fn item(&self, kind: ItemKind, name: &str) -> ItemId {
        self.catalog[PACKAGE].find(kind, &format!("zoo:index:{name}")).unwrap()
    }

    fn path(&self, origin: Origin<'_>) -> Option<String> {
        let target = self.locate(origin)?;
        Some(format!("{} {}", self.api(PACKAGE).symbol(target.symbol).name, target.path()))
    }
}

#[test]
fn each_setter_has_its_words_a_call_and_the_description() {
    let zoo = zoo();
    let setters = zoo.members("CageArgs.Builder", "doors");
    let found: Vec<_> =
        setters.iter().map(|one| (&*one.overload, one.usage.as_deref().unwrap())).collect();
    let expected = [
        ("Output", "builder.doors(Output.of(List.of(DoorArgs.builder()/* … */.build())))"),
        ("List", "builder.doors(List.of(DoorArgs.builder()/* … */.build()))"),
        ("varargs", "builder.doors(DoorArgs.builder()/* … */.build() /* , … */)"),
    ];
    assert_eq!(found, expected);
    assert!(setters.iter().all(|one| one.doc.text == Text::Schema("The ways in.")));
}

#[test]
fn overloads_never_share_their_words() {
    let zoo = zoo();
    assert_eq!(zoo.members("CageArgs.Builder", "lock").len(), 4);
    for id in zoo.api(PACKAGE).symbol_ids(PACKAGE) {
        let members = zoo.declare(id).members;
        let distinct: std::collections::BTreeSet<_> =
            members.iter().map(|member| (&member.name, &member.overload)).collect();
        assert_eq!(distinct.len(), members.len(), "{}", zoo.api(PACKAGE).symbol(id).name);
    }
}

#[test]
fn every_type_in_a_signature_is_a_link() {
    let zoo = zoo();
    let signature = &zoo.members("CageArgs.Builder", "doors")[0].signature;
    let links: Vec<_> = signature
        .marks
        .iter()
        .filter_map(|mark| match &mark.style {
            Style::Link(Link::Id(id)) => Some(zoo.api(PACKAGE).symbol(*id).name.as_str()),
            Style::Link(Link::Url(url)) => Some(url),
            _ => None,
        })
        .collect();
    let expected = [
        "CageArgs.Builder",
        "https://www.pulumi.com/docs/reference/pkg/java/com/pulumi/core/Output.html",
        "https://docs.oracle.com/en/java/javase/11/docs/api/java.base/java/util/List.html",
        "DoorArgs",
    ];
    assert_eq!(links, expected);
}

#[test]
fn an_input_is_found_at_its_setter_and_an_output_at_its_getter() {
    let zoo = zoo();
    let cage = zoo.item(ItemKind::Resource, "Cage");
    let door = zoo.item(ItemKind::Type, "Door");
    let [keeper, feed] = ["getKeeper", "feed"].map(|name| zoo.item(ItemKind::Function, name));
    for (origin, path) in [
        (Origin::property(cage, Side::Input, "class"), "CageArgs.Builder class_"),
        (Origin::property(cage, Side::State, "wait"), "CageState.Builder wait_"),
        (Origin::property(cage, Side::Output, "urn"), "Cage urn_"),
        (Origin::item(door), "DoorArgs "),
        (Origin::property(door, Side::Field, "width"), "DoorArgs.Builder width"),
        (Origin::property(zoo.item(ItemKind::Type, "View"), Side::Field, "far"), "View far"),
        (Origin::item(keeper), "ZooFunctions getKeeper"),
        (Origin::property(keeper, Side::Input, "name"), "GetKeeperArgs.Builder name"),
        (Origin::property(keeper, Side::Output, "age"), "GetKeeperResult age"),
        (Origin::property(feed, Side::Input, "food-kind"), "ZooFunctions feed.foodkind"),
    ] {
        assert_eq!(zoo.path(origin).as_deref(), Some(path));
    }
}

#[test]
fn whatever_is_located_is_declared() {
    let zoo = zoo();
    let mut absent = Vec::new();
    for item in zoo.catalog[PACKAGE].items() {
        let id = item.head().id;
        let properties = item.all_properties().map(|(side, p)| Origin::property(id, side, &p.name));
        for origin in properties.chain([Origin::item(id)]) {
            let Some(target) = zoo.locate(origin) else {
                absent.push(origin.property.map_or(item.head().token.name(), |(_, name)| name));
                continue;
            };
            let decl = zoo.declare(target.symbol);
            let is_meant = |member: &Decl<'_>| {
                let mut parameters = member.parameters.iter().flat_map(|all| &all.list);
                Some(&*member.name) == target.member.as_deref()
                    && (member.origin == Some(origin)
                        || parameters.any(|one| one.property.is_some_and(|(of, _)| of == origin)))
            };
            match target.member {
                Some(_) => assert!(decl.members.iter().any(is_meant), "{origin:?}"),
                None => assert_eq!(decl.origin, Some(origin)),
            }
        }
    }
    assert_eq!(absent, ["retries", "filter", "Nest", "__self__", "Cage/open", "a", "Unused"]);
}

#[test]
fn overlays_and_what_only_they_use_are_hand_written() {
    let zoo = zoo();
    for name in ["Pond", "PondArgs", "PondArgs.Builder", "PumpArgs"] {
        assert_eq!(zoo.declare(zoo.id(name).unwrap()).provenance, Provenance::HandWritten);
    }
    assert_eq!(zoo.members("ZooFunctions", "clean")[0].provenance, Provenance::HandWritten);
    assert_eq!(zoo.members("ZooFunctions", "feed")[0].provenance, Provenance::Generated);
    assert_eq!(zoo.id("Nest"), None);
}

#[test]
fn an_enum_keeps_its_order_and_has_what_the_compiler_adds() {
    let zoo = zoo();
    let members = zoo.declare(zoo.id("Climate").unwrap()).members;
    let names = |kind| members.iter().filter(move |one| one.kind == kind).map(|one| &*one.name);
    assert!(names(Kind::Entry).eq(["Dry", "Wet"]));
    assert!(names(Kind::StaticMethod).eq(["valueOf", "values"]));
}

#[test]
fn a_builder_is_imported_with_its_class_and_published_beside_it() {
    let zoo = zoo();
    let id = zoo.id("DoorArgs.Builder").unwrap();
    let line = |symbol| zoo.import_line(PACKAGE, id.namespace, symbol).unwrap();
    assert_eq!(line(Some(id.index)), "import com.pulumi.zoo.inputs.DoorArgs;");
    assert_eq!(line(None), "import com.pulumi.zoo.inputs.*;");
    let namespace = &zoo.api(PACKAGE).namespaces[id.namespace as usize];
    assert_eq!(
        zoo.public_address(namespace, Some("DoorArgs")).unwrap(),
        "https://javadoc.io/doc/com.pulumi/zoo/latest/com/pulumi/zoo/inputs/DoorArgs.html"
    );
}

#[test]
fn a_skeleton_sets_the_required_inputs_through_the_shortest_setters() {
    let zoo = zoo();
    let expected = r#"import com.pulumi.core.Either;
import com.pulumi.zoo.Cage;
import com.pulumi.zoo.CageArgs;
import com.pulumi.zoo.enums.Climate;
import com.pulumi.zoo.inputs.DoorArgs;
import com.pulumi.zoo.inputs.LockArgs;
import java.util.List;
import java.util.Map;

var example = new Cage("example", CageArgs.builder()
    .doors(DoorArgs.builder()
        .width(1)
        .lock(LockArgs.builder().build())
        .build())
    .class_("a \"b\" \\u000a")
    .climate(Climate.Dry)
    .area(20.0)
    .grid(List.of(List.of("example")))
    .signs(Map.of("key", Either.ofLeft("example")))
    .build());"#;
    assert_eq!(zoo.skeleton(zoo.item(ItemKind::Resource, "Cage")).unwrap(), expected);
    assert_eq!(
        zoo.skeleton(zoo.catalog[PACKAGE].provider().head.id).unwrap(),
        "import com.pulumi.zoo.Provider;\n\nvar example = new Provider(\"example\");"
    );
}

#[test]
fn a_skeleton_writes_the_second_class_of_one_name_in_full() {
    let zoo = java(json!({"name": "zoo", "resources": {"zoo:index:Map": {
        "inputProperties": {"tags": {"type": "object"}},
        "requiredInputs": ["tags"],
    }}}));
    let skeleton = zoo.skeleton(zoo.item(ItemKind::Resource, "Map")).unwrap();
    assert!(skeleton.contains(".tags(java.util.Map.of(\"key\", \"example\"))"), "{skeleton}");
    assert!(!skeleton.contains("import java.util.Map"));
}
