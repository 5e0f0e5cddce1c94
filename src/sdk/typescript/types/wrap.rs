//! Breaks a type that is too long for its line, where Prettier would. Only white space is added,
//! so it reads as in the SDK: no `|` before a union's first member, and no `;` in a map.

use super::{Type, map_key};
use crate::sdk::typescript::LANGUAGE;
use crate::sdk::{Code, Line};

/// The lines of `head: type`, or none if it stays on one.
pub fn lines<'a>(head: &Code<'a>, ty: &Type) -> Vec<Line<'a>> {
    let mut printer = Printer { done: Vec::new(), line: head.clone() };
    printer.line.plain(":");
    printer.annotation(ty, 0, 0);
    if !printer.done.is_empty() {
        printer.new_line(0);
    }
    printer.done
}

struct Printer<'a> {
    done: Vec<Line<'a>>,
    line: Code<'a>,
}

// In all of these, `depth` is the current line's indentation, and `after` how much must follow on the last line.
impl Printer<'_> {
    fn new_line(&mut self, depth: usize) {
        let next = LANGUAGE.format.indent.repeat(depth).into();
        self.done.push(Line { code: std::mem::replace(&mut self.line, next), member: None });
    }

    /// Writes the type if it fits.
    fn try_flat(&mut self, ty: &Type, after: usize) -> bool {
        let length = self.line.text.len();
        let marks = self.line.marks.len();
        ty.write(&mut self.line);
        let fits = self.line.text.chars().count() + after <= LANGUAGE.format.width;
        if !fits {
            self.line.text.truncate(length);
            self.line.marks.truncate(marks);
        }
        fits
    }

    /// What follows a colon. A union that breaks starts below it.
    fn annotation(&mut self, ty: &Type, depth: usize, after: usize) {
        self.line.plain(" ");
        match ty {
            _ if self.try_flat(ty, after) => {}
            Type::Union(members) => {
                self.line.text.pop();
                self.new_line(depth + 1);
                self.members(members, depth + 1, after);
            }
            _ => self.ty(ty, depth, after),
        }
    }

    fn ty(&mut self, ty: &Type, depth: usize, after: usize) {
        match ty {
            _ if self.try_flat(ty, after) => {}
            Type::Generic(library, argument) => {
                library.write(&mut self.line);
                self.line.plain("<");
                match **argument {
                    Type::Generic(..) | Type::Array(_) | Type::Union(_) | Type::Literal(_) => {
                        self.new_line(depth + 1);
                        self.ty(argument, depth + 1, 0);
                        self.new_line(depth);
                    }
                    _ => self.ty(argument, depth, after + 1),
                }
                self.line.plain(">");
            }
            Type::Array(element) => {
                if let Type::Union(members) = &**element {
                    self.line.plain("(");
                    self.new_line(depth + 1);
                    self.members(members, depth + 1, 0);
                    self.new_line(depth);
                    self.line.plain(")");
                } else {
                    self.ty(element, depth, after + 2);
                }
                self.line.plain("[]");
            }
            Type::Map(element) => {
                self.line.plain("{");
                self.new_line(depth + 1);
                map_key(&mut self.line).text.pop();
                self.annotation(element, depth + 1, 0);
                self.new_line(depth);
                self.line.plain("}");
            }
            Type::Union(members) => self.members(members, depth, after),
            _ => ty.write(&mut self.line),
        }
    }

    /// A line for each, the first on the current one.
    fn members(&mut self, members: &[Type], depth: usize, after: usize) {
        for (position, member) in members.iter().enumerate() {
            if position > 0 {
                self.new_line(depth);
            }
            self.line.plain(if position == 0 { "  " } else { "| " });
            self.ty(member, depth + 1, if position + 1 == members.len() { after } else { 0 });
        }
    }
}
