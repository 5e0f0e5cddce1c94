//! What pages take from the TypeScript SDK beyond its listing: locations, links, long types and skeletons.

use serde_json::{Value, json};

use super::*;
use crate::schema::pulumi::{ItemKind, Side};
use crate::sdk::{Link, Provenance, Style};

const PACKAGE: PackageId = PackageId(0);

fn to(name: &str) -> Value {
    json!({"$ref": format!("#/types/my-zoo:{name}")})
}

fn zoo() -> TypeScript {
    let string = json!({"type": "string"});
    let long = to("pens:DoorThatOpensOntoTheVisitorsPath");
    let this = json!({"$ref": "#/resources/my-zoo:pens:Cage"});
    let schema = json!({
        "name": "my-zoo",
        "provider": {"properties": {"region": string, "retries": {"type": "integer"}}},
        "resources": {
            "my-zoo:pens:Cage": {
                "inputProperties": {
                    "doors": {"type": "array", "items": long},
                    "sign-text": {"type": "string", "default": "a \"b\"\n"},
                    "size": {"oneOf": [to("index:Size"), string]},
                    "map": {"$ref": "pulumi.json#/Asset"},
                    "pond": {"$ref": "#/resources/my-zoo:index:Pond"},
                    "spare": {"type": "object", "additionalProperties": {"oneOf": [long, string]}},
                },
                "requiredInputs": ["doors", "sign-text", "size", "map", "pond"],
                "stateInputs": {"properties": {"wait": string}},
                "listInputs": {"properties": {"filter": string}},
                "methods": {"Open": "my-zoo:pens:Cage/Open", "count": "my-zoo:pens:Cage/count"},
            },
            "my-zoo:index:Pond": {"isOverlay": true, "inputProperties": {"pump": to("index:Pump")}},
            "my-zoo:index:Nest": {"isOverlay": true, "overlaySupportedLanguages": ["go"]},
            "my-zoo:index:EnclosureForAnimalsThatSleepByDay": {},
        },
        "functions": {
            "my-zoo:pens:Cage/Open": {
                "inputs": {"properties": {"__self__": this, "wide": string}},
                "outputs": {"properties": {"at": string}},
            },
            "my-zoo:pens:Cage/count": {"inputs": {"properties": {"__self__": this}}, "outputs": string},
            "my-zoo:index:feed": {"inputs": {"properties": {"food": string}}, "multiArgumentInputs": ["food"]},
            "my-zoo:index:getKeeper": {
                "inputs": {"properties": {"name": string}},
                "outputs": {"properties": {"age": string}},
                "plain": false,
            },
        },
        "types": {
            "my-zoo:pens:DoorThatOpensOntoTheVisitorsPath": {
                "type": "object",
                "properties": {"width": {"type": "integer"}, "next": long},
                "required": ["width", "next"],
            },
            "my-zoo:index:Size": {"type": "string", "enum": [{"value": "small"}]},
            "my-zoo:index:Pump": {"type": "object"},
            "my-zoo:index:Unused": {"type": "object"},
        },
    });
    TypeScript::new(crate::sdk::fixture::catalog(&schema), &Options::default())
}

impl TypeScript {
    fn named(&self, module: &str, name: &str) -> Decl<'_> {
        self.declare(self.api(PACKAGE).find(PACKAGE, module, name).unwrap())
    }

    fn skeleton_of(&self, token: &str) -> String {
        self.skeleton(self.catalog[PACKAGE].find(ItemKind::Resource, token).unwrap()).unwrap()
    }
}

fn member<'d, 'a>(decl: &'d Decl<'a>, name: &str) -> &'d Decl<'a> {
    decl.members.iter().find(|member| member.name == name).unwrap()
}

#[test]
fn all_that_the_sdk_has_is_located_and_nothing_else() {
    let zoo = zoo();
    let mut absent = Vec::new();
    for item in zoo.catalog[PACKAGE].items() {
        let id = item.head().id;
        let properties =
            item.all_properties().map(|(side, one)| Origin::property(id, side, &one.name));
        for origin in properties.chain([Origin::item(id)]) {
            let Some(target) = zoo.locate(origin) else {
                absent.push(origin.property.map_or(item.head().token.name(), |(_, name)| name));
                continue;
            };
            let symbol = zoo.declare(target.symbol);
            let decl = target.member.as_ref().map_or(&symbol, |name| member(&symbol, name));
            let found = match &target.parameter {
                Some(_) => {
                    decl.parameters.as_ref().unwrap().list[0].property.map(|(origin, _)| origin)
                }
                None => decl.origin,
            };
            assert_eq!(found, Some(origin));
        }
    }
    assert_eq!(
        absent,
        ["retries", "filter", "Nest", "__self__", "__self__", "Cage/count", "Unused"]
    );
    let door =
        zoo.catalog[PACKAGE].find(ItemKind::Type, "my-zoo:pens:DoorThatOpensOntoTheVisitorsPath");
    let target = zoo.locate(Origin::property(door.unwrap(), Side::Field, "width")).unwrap();
    assert!(zoo.api(PACKAGE).symbol(target.symbol).name.ends_with("PathArgs"));
}

#[test]
fn overlays_and_what_only_they_use_are_written_by_hand() {
    let zoo = zoo();
    assert_eq!(zoo.named(".", "Pond").provenance, Provenance::HandWritten);
    assert_eq!(zoo.named("types.input", "PumpArgs").provenance, Provenance::HandWritten);
}

#[test]
fn generated_and_core_types_are_links() {
    let zoo = zoo();
    let args = zoo.named("pens", "CageArgs");
    let link = |mark: &crate::sdk::Mark<'_>| match &mark.style {
        Style::Link(Link::Id(id)) => {
            Some(zoo.api(PACKAGE).namespaces[id.namespace as usize].title.clone())
        }
        Style::Link(Link::Url(url)) => Some(url.to_string()),
        _ => None,
    };
    let links: Vec<_> = member(&args, "size").signature.marks.iter().filter_map(link).collect();
    let input = "https://www.pulumi.com/docs/reference/pkg/nodejs/pulumi/pulumi/types/Input.html";
    assert_eq!(links, [input, "my_zoo"]);
}

#[test]
fn long_types_are_broken_where_prettier_would() {
    let zoo = zoo();
    let args = zoo.named("pens", "CageArgs");
    let lines =
        |name| -> Vec<_> { member(&args, name).lines.iter().map(|line| &line.code.text).collect() };
    let door = "inputs.pens.DoorThatOpensOntoTheVisitorsPathArgs";
    assert_eq!(lines("doors"), ["doors: pulumi.Input<", &format!("  pulumi.Input<{door}>[]"), ">"]);
    let spare = [
        "spare?: pulumi.Input<",
        "    {",
        "      [key: string]: pulumi.Input<",
        &format!("        {door} | string"),
        "      >",
        "    }",
        "  | undefined",
        ">",
    ];
    assert_eq!(lines("spare"), spare);
    assert!(lines("size").is_empty());
}

#[test]
fn a_skeleton_is_a_whole_program() {
    let expected = r#"import * as my_zoo from "@pulumi/my-zoo";
import * as pulumi from "@pulumi/pulumi";

declare const otherPond: my_zoo.Pond;

const cage = new my_zoo.pens.Cage("example", {
  doors: [
    {
      width: 0,
      next: {} as any,
    },
  ],
  "sign-text": "a \"b\"\n",
  size: my_zoo.Size.Small,
  map: new pulumi.asset.FileAsset("…"),
  pond: otherPond,
});"#;
    let zoo = zoo();
    assert_eq!(zoo.skeleton_of("my-zoo:pens:Cage"), expected);
    let long = zoo.skeleton_of("my-zoo:index:EnclosureForAnimalsThatSleepByDay");
    assert!(long.ends_with("SleepByDay(\n  \"example\",\n);"), "{long}");
}
