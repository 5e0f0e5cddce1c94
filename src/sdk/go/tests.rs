//! What pages take from the Go SDK beyond its listing: layout, grouping, places and skeletons.

use std::sync::Arc;

use serde_json::json;

use crate::schema::pulumi::{Catalog, ItemId, ItemKind, Origin, PackageId, Side};
use crate::sdk::{Decl, Provenance, Role, Sdk, SymbolId};

const DEMO: PackageId = PackageId(0);

struct Demo {
    catalog: Arc<Catalog>,
    sdk: Box<dyn Sdk>,
}

impl Demo {
    fn new() -> Self {
        let disk = json!({ "$ref": "#/types/demo:index:Disk" });
        let spec = json!({
            "name": "demo",
            "version": "2.1.0",
            "language": { "go": { "importBasePath": "github.com/acme/demo/sdk/v2/go/demo" } },
            "resources": {
                "demo:index:Host": {
                    "inputProperties": {
                        "disks": { "type": "array", "items": disk },
                        "name": { "type": "string" },
                        "note": { "type": "string" },
                        "replicas": { "type": "integer", "plain": true },
                    },
                    "requiredInputs": ["disks", "name", "replicas"],
                    "properties": { "address": { "type": "string" } },
                },
                "demo:index:Chart": { "isOverlay": true },
                "demo:index:Script": { "isOverlay": true, "overlaySupportedLanguages": ["python"] },
            },
            "functions": { "demo:index:getHost": {
                "outputs": { "properties": { "up": { "type": "boolean" } } },
            }},
            "types": {
                "demo:index:Disk": { "type": "object", "required": ["size"], "properties": {
                    "a": { "type": "boolean" },
                    "label": { "type": "string" },
                    "size": { "$ref": "#/types/demo:index:Size", "description": "How large." },
                }},
                "demo:index:Size": { "type": "string", "enum": [{ "value": "big" }, { "value": "middling" }] },
            },
        });
        let catalog = crate::sdk::fixture::catalog(&spec);
        Self { sdk: (super::LANGUAGE.open)(catalog.clone(), &Default::default()), catalog }
    }

    fn id(&self, name: &str) -> Option<SymbolId> {
        let index = self.sdk.api(DEMO).namespaces[0].find(name)?;
        Some(SymbolId { package: DEMO, namespace: 0, index })
    }

    fn declare(&self, name: &str) -> Decl<'_> {
        self.sdk.declare(self.id(name).unwrap())
    }

    fn lines(&self, name: &str) -> Vec<String> {
        self.declare(name).lines.into_iter().map(|line| line.code.text).collect()
    }

    fn item(&self, kind: ItemKind, name: &str) -> ItemId {
        self.catalog[DEMO].find(kind, &format!("demo:index:{name}")).unwrap()
    }
}

#[test]
fn declarations_are_aligned_up_to_each_comment() {
    let demo = Demo::new();
    assert_eq!(
        demo.lines("Disk"),
        [
            "type Disk struct {",
            "\tA     *bool   `pulumi:\"a\"`",
            "\tLabel *string `pulumi:\"label\"`",
            "\tSize Size `pulumi:\"size\"`",
            "}",
        ]
    );
    assert_eq!(
        demo.lines("SizeBig"),
        ["const (", "\tSizeBig      = Size(\"big\")", "\tSizeMiddling = Size(\"middling\")", ")"]
    );
    assert_eq!(demo.lines("DiskOutput"), ["type DiskOutput struct{ *pulumi.OutputState }"]);
    assert_eq!(demo.lines("NewHost")[0], "func NewHost(ctx *pulumi.Context,");
}

#[test]
fn marks_follow_their_words_into_aligned_lines() {
    let demo = Demo::new();
    let code = &demo.declare("DiskArgs").lines[1].code;
    let words: Vec<_> = code.marks.iter().map(|mark| &code.text[mark.range.clone()]).collect();
    assert_eq!(words, ["A", "BoolPtrInput", "`pulumi:\"a\"`"]);
}

#[test]
fn functions_stand_under_the_type_that_they_return() {
    let demo = Demo::new();
    let api = demo.sdk.api(DEMO);
    let under = |name| {
        let index = api.symbol(demo.id(name).unwrap()).under?;
        Some(api.namespaces[0].symbols[index as usize].name.as_str())
    };
    assert_eq!(under("NewHost"), Some("Host"));
    assert_eq!(under("LookupHost"), Some("LookupHostResult"));
    assert_eq!(under("SizePtr"), Some("SizePtrInput"));
    assert_eq!(under("SizeBig"), None);
    assert_eq!(api.symbol(demo.id("DiskArray").unwrap()).role, Role::Support);
    assert_eq!(api.title, "github.com/acme/demo/sdk/v2");
    assert_eq!(
        super::LANGUAGE.install_line(&demo.catalog[DEMO], &Default::default()).as_deref(),
        Some("go get github.com/acme/demo/sdk/v2/go/demo@v2.1.0")
    );
}

#[test]
fn an_overlay_is_declared_only_if_go_has_it() {
    let demo = Demo::new();
    assert_eq!(demo.declare("NewChart").provenance, Provenance::HandWritten);
    assert_eq!(demo.id("Script"), None);
}

#[test]
fn items_and_properties_are_located() {
    let demo = Demo::new();
    let place = |origin| {
        let spot = demo.sdk.locate(origin).unwrap();
        let name = &demo.sdk.api(DEMO).symbol(spot.symbol).name;
        spot.member.map_or(name.to_string(), |member| format!("{name}.{member}"))
    };
    let host = demo.item(ItemKind::Resource, "Host");
    let function = demo.item(ItemKind::Function, "getHost");
    assert_eq!(place(Origin::item(host)), "Host");
    assert_eq!(place(Origin::property(host, Side::Input, "name")), "HostArgs.Name");
    assert_eq!(place(Origin::property(host, Side::Output, "address")), "Host.Address");
    assert_eq!(place(Origin::item(demo.item(ItemKind::Type, "Disk"))), "DiskArgs");
    assert_eq!(place(Origin::item(function)), "LookupHost");
    assert_eq!(place(Origin::property(function, Side::Output, "up")), "LookupHostResult.Up");
}

#[test]
fn a_skeleton_gives_just_the_mandatory_inputs() {
    let demo = Demo::new();
    let expected = "\
host, err := demo.NewHost(ctx, \"example\", &demo.HostArgs{
\tDisks: demo.DiskArray{
\t\t&demo.DiskArgs{
\t\t\tSize: demo.SizeBig,
\t\t},
\t},
\tName:     pulumi.String(\"…\"),
\tReplicas: 0,
})";
    assert_eq!(demo.sdk.skeleton(demo.item(ItemKind::Resource, "Host")).unwrap(), expected);
}
