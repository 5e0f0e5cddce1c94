//! Puts members into their type, and lays the whole out as gofmt does.

use rustc_hash::FxHashSet;

use crate::sdk::go::identifiers::is_exported;
use crate::sdk::go::order;
use crate::sdk::{Code, Decl, Kind, Line, Mark, Style, Text};

/// Gives a type its fields or interface methods, and its methods, in any order after those.
pub fn assemble<'a>(mut decl: Decl<'a>, mut members: Vec<Decl<'a>>) -> Decl<'a> {
    let hidden = members.iter().any(|field| field.kind == Kind::Field && !is_exported(&field.name));
    members.retain(|member| is_exported(&member.name));
    drop_repeats(&mut members);
    let inside = members.iter().take_while(|member| member.kind != Kind::Method).count();
    members[inside..].sort_by(|a, b| order::compare(&a.name, &b.name));
    if matches!(decl.kind, Kind::Struct | Kind::Interface) {
        decl.lines = block(&decl.signature, &members[..inside], hidden);
    }
    decl.members = members;
    decl
}

/// An SDK with two members of one name does not compile, and a page can anchor only one.
fn drop_repeats(members: &mut Vec<Decl<'_>>) {
    let mut names = FxHashSet::with_capacity_and_hasher(members.len(), Default::default());
    if members.iter().all(|member| names.insert(&*member.name)) {
        return;
    }
    let mut names = FxHashSet::default();
    members.retain(|member| names.insert(member.name.clone()));
}

fn is_embedded(member: &Decl<'_>) -> bool {
    !matches!(member.signature.marks.first(), Some(Mark { style: Style::Name, .. }))
}

fn block<'a>(head: &Code<'a>, members: &[Decl<'a>], hidden: bool) -> Vec<Line<'a>> {
    let mut head = padded("", head, &[]);
    if let [only] = members
        && only.signature.text.starts_with('*')
    {
        head.plain("{ ").append(&only.signature).plain(" }");
        return vec![Line { code: head, member: Some(0) }];
    }
    head.plain(" {");
    let mut lines = Vec::with_capacity(members.len() + 3);
    lines.push(Line { code: head, member: None });
    let embedded = members.iter().take_while(|member| is_embedded(member)).count();
    push_aligned(&mut lines, &members[..embedded], 0, 0);
    if embedded > 0 && embedded < members.len() {
        lines.push(Line::default());
    }
    push_aligned(&mut lines, &members[embedded..], embedded, 0);
    if hidden {
        let mut code = Code::from("\t".to_owned());
        code.marked(&["// contains filtered or unexported fields"], Style::Comment);
        lines.push(Line { code, member: None });
    }
    lines.push(Line { code: "}".to_owned().into(), member: None });
    lines
}

/// The lines of `const (…)`.
pub fn constant_block<'a>(constants: &[Decl<'a>]) -> Vec<Line<'a>> {
    let mut lines = vec![Line { code: "const (".to_owned().into(), member: None }];
    push_aligned(&mut lines, constants, 0, "const ".len());
    lines.push(Line { code: ")".to_owned().into(), member: None });
    lines
}

/// A function on two lines, broken after its first parameter.
pub fn wrapped<'a>(decl: &Decl<'a>) -> Vec<Line<'a>> {
    let code = &decl.signature;
    let Some([_, second, ..]) = decl.parameters.as_ref().map(|parameters| &parameters.list[..])
    else {
        return Vec::new();
    };
    let first = 0..second.span.start - 1;
    let rest = second.span.start..code.text.len();
    [code.part(first), padded("\t", &code.part(rest), &[])]
        .map(|code| Line { code, member: None })
        .into()
}

/// One line per member, without the first `skip` bytes of its signature. A comment starts new columns.
fn push_aligned<'a>(lines: &mut Vec<Line<'a>>, members: &[Decl<'a>], first: usize, skip: usize) {
    let has_comment =
        |member: &Decl<'_>| !matches!(member.doc.text, Text::None) || member.deprecation.is_some();
    let mut index = first;
    for run in members.chunk_by(|_, next| !has_comment(next)) {
        let widest = |column: usize| run.iter().map(|member| cells(member)[column].1).max();
        let widths = if run.len() > 1 { [widest(0), widest(1)] } else { [None; 2] };
        for member in run {
            let cells = cells(member);
            let gaps = [0, 1].map(|column| match (cells[column], widths[column]) {
                ((end, width), Some(widest)) if width > 0 => (end - skip, widest - width),
                _ => (usize::MAX, 0),
            });
            let code = match skip {
                0 => padded("\t", &member.signature, &gaps),
                _ => padded("\t", &member.signature.part(skip..member.signature.text.len()), &gaps),
            };
            lines.push(Line { code, member: Some(index) });
            index += 1;
        }
    }
}

/// The end and width of a member's name and type, for each that has a column after it.
fn cells(member: &Decl<'_>) -> [(usize, usize); 2] {
    let Code { text, marks } = &member.signature;
    if member.kind == Kind::InterfaceMethod || is_embedded(member) {
        return [(0, 0); 2];
    }
    let name = marks[0].range.clone();
    let is_tag =
        |mark: &&Mark<'_>| member.kind == Kind::Field && matches!(mark.style, Style::Literal);
    let ty = name.end..marks.last().filter(is_tag).map_or(name.end, |tag| tag.range.start - 1);
    [name, ty].map(|cell| (cell.end, text[cell].chars().count()))
}

/// A copy with an indent, and with so many spaces at each of these offsets.
fn padded<'a>(indent: &str, code: &Code<'a>, gaps: &[(usize, usize)]) -> Code<'a> {
    let mut text = String::with_capacity(code.text.len() + 32);
    text.push_str(indent);
    let mut copied = 0;
    for &(at, spaces) in gaps.iter().filter(|gap| gap.1 > 0) {
        text.push_str(&code.text[copied..at]);
        text.extend(std::iter::repeat_n(' ', spaces));
        copied = at;
    }
    text.push_str(&code.text[copied..]);
    let marks = code.marks.iter().map(|mark| {
        let before = gaps.iter().filter(|gap| gap.0 <= mark.range.start);
        let shift = indent.len() + before.map(|gap| gap.1).sum::<usize>();
        Mark { range: mark.range.start + shift..mark.range.end + shift, style: mark.style.clone() }
    });
    Code { text, marks: marks.collect() }
}
