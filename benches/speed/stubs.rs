//! Kotlin sources that declare what `provdoc api` lists, with no bodies and no comments.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::Result;

/// Stands in for Pulumi's libraries. Dokka is told not to document it.
pub const RUNTIME_PACKAGE: &str = "runtime";
const RUNTIME: &str = "
class Output<T>
class Either<L, R>
interface ConvertibleToJava<T> { fun toJava(): T }
interface ResourceMapper<T> {
    fun map(javaResource: Resource): T
    fun supportsMappingOfType(javaResource: Resource): Boolean
}
";
const BUILT_IN_OR_GENERIC: &[&str] = &[
    "Any",
    "Boolean",
    "Double",
    "Int",
    "List",
    "Map",
    "Pair",
    "String",
    "Unit",
    "Enum",
    "Companion",
    "Output",
    "Either",
    "ConvertibleToJava",
    "ResourceMapper",
];

/// A name that is being declared, which may be a keyword or hold a dollar sign.
static DECLARED_NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([\w$]+)(: |\()").unwrap());
static TYPE_NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[ <(]([A-Z]\w*)").unwrap());

struct Row<'a> {
    /// The symbol without its top-level owner.
    member: &'a str,
    kind: &'a str,
    signature: &'a str,
}

/// Writes a file for each top-level name.
pub fn write(listing: &str, folder: &Path) -> Result<()> {
    let mut files = BTreeMap::<_, Vec<_>>::new();
    let mut homes = BTreeMap::<_, Vec<_>>::new();
    for line in listing.lines() {
        let [package, symbol, kind, signature] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("cannot read the row {line:?}").into());
        };
        let (owner, member) = symbol.split_once('.').unwrap_or((symbol, ""));
        if member.is_empty() && kind != "function" {
            homes.entry(owner).or_default().push(package);
        }
        files.entry((package, owner)).or_default().push(Row { member, kind, signature });
    }

    fs::create_dir_all(folder)?;
    let mut foreign = BTreeSet::from(["Resource"]);
    for (index, ((package, _), rows)) in files.iter().enumerate() {
        let mut text = format!("package {}\nimport {RUNTIME_PACKAGE}.*\n", quoted(package));
        let signatures = rows.iter().map(|row| row.signature);
        let used = signatures.flat_map(|signature| TYPE_NAME.captures_iter(signature));
        for name in used.map(|found| found.extract::<1>().1[0]).collect::<BTreeSet<_>>() {
            // The listing has simple names. Any class of that name costs Dokka the same.
            match homes.get(name) {
                _ if BUILT_IN_OR_GENERIC.contains(&name) => {}
                Some(homes) if homes.contains(package) => {}
                Some(homes) => writeln!(text, "import {}.{name}", quoted(homes[0]))?,
                None => drop(foreign.insert(name)),
            }
        }
        declare(&mut text, rows)?;
        fs::write(folder.join(format!("File{index}.kt")), text)?;
    }
    let classes: String = foreign.iter().map(|name| format!("open class {name}\n")).collect();
    Ok(fs::write(
        folder.join("Runtime.kt"),
        format!("package {RUNTIME_PACKAGE}{RUNTIME}{classes}"),
    )?)
}

fn declare(text: &mut String, rows: &[Row]) -> std::fmt::Result {
    let (top_level, members): (Vec<_>, Vec<_>) = rows.iter().partition(|row| row.member.is_empty());
    for top in top_level {
        if top.kind == "function" {
            writeln!(text, "{}", member(top))?;
            continue;
        }
        // A data class's signature declares its constructor and its properties.
        let is_data = top.signature.starts_with("data ");
        let has_constructor = members.iter().any(|row| row.kind == "constructor");
        let heading = without_enum_supertype(&escaped(top.signature));
        match heading.split_once(" : ").unwrap_or((&heading, "Any")) {
            (name, parents) if top.kind == "class" && !has_constructor => {
                writeln!(text, "{name} internal constructor() : {} {{", called(parents))?;
            }
            _ => writeln!(text, "{heading} {{")?,
        }
        if top.kind == "enum" {
            let entries = members.iter().filter(|row| row.kind == "entry");
            writeln!(
                text,
                "{};",
                entries.map(|row| quoted(row.member)).collect::<Vec<_>>().join(", ")
            )?;
        }
        let (companion, own): (Vec<&Row>, Vec<_>) =
            members.iter().partition(|row| row.member.starts_with("Companion."));
        for row in own {
            if row.kind == "function" || row.kind == "property" && !is_data {
                writeln!(text, "{}", member(row))?;
            } else if row.kind == "object" {
                let body: Vec<_> = companion.iter().map(|row| member(row)).collect();
                writeln!(text, "companion object {{\n{}\n}}", body.join("\n"))?;
            }
        }
        writeln!(text, "}}")?;
    }
    Ok(())
}

fn member(row: &Row) -> String {
    let body = match row.signature.split(' ').next() {
        Some("val") => "get() = TODO()",
        Some("var") => "get() = TODO(); set(value) {}",
        _ => "{ TODO() }",
    };
    format!("{} {body}", escaped(row.signature))
}

fn escaped(signature: &str) -> String {
    DECLARED_NAME.replace_all(signature, "`$1`$2").into_owned()
}

/// `Enum<…>` is shown by Dokka, but may not be written.
fn without_enum_supertype(heading: &str) -> String {
    match heading
        .split_once(" : Enum<")
        .and_then(|(name, rest)| Some((name, rest.split_once(", ")?.1)))
    {
        Some((name, interfaces)) => format!("{name} : {interfaces}"),
        None => heading.to_owned(),
    }
}

/// A superclass needs a call of its constructor; the interfaces here are all generic.
fn called(parent: &str) -> String {
    if parent.contains('<') { parent.to_owned() } else { format!("{parent}()") }
}

fn quoted(dotted: &str) -> String {
    dotted.split('.').map(|name| format!("`{name}`")).collect::<Vec<_>>().join(".")
}
