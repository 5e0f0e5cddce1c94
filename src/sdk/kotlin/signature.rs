//! Parameters, and the signatures of functions and properties, as Dokka writes them.

use std::borrow::Cow;

use super::library::{self, Library};
use super::node::Node;
use super::types::Type;
use crate::sdk::{Code, Kind, Parameters, Style};

/// What can stand around a type in a signature.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Only ever outermost.
    Vararg,
    Generic(&'static Library),
    /// `Pair<String, …>`.
    Pair,
    /// `suspend ….() -> Unit`, with the builder of an object type. Only ever innermost.
    Lambda,
}

pub const OUTPUT: Layer = Layer::Generic(library::OUTPUT);
pub const LIST: Layer = Layer::Generic(library::LIST);

/// Whether a value may be null or be left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    Required,
    /// `T?`
    Nullable,
    /// `T? = null`
    Optional,
}

/// A type inside its layers, the outermost first.
#[derive(Clone, Copy)]
pub struct Layered<'t, 'a> {
    pub layers: &'t [Layer],
    pub core: &'t Type<'a>,
    pub presence: Presence,
}

impl<'t, 'a> Layered<'t, 'a> {
    pub fn new(layers: &'t [Layer], core: &'t Type<'a>) -> Self {
        Self { layers, core, presence: Presence::Required }
    }

    pub fn bare(core: &'t Type<'a>) -> Self {
        Self::new(&[], core)
    }

    /// The outermost layer and what it holds.
    pub fn peel(self) -> Option<(Layer, Self)> {
        let (outer, layers) = self.layers.split_first()?;
        Some((*outer, Self::new(layers, self.core)))
    }

    fn receiver(self) -> Cow<'t, Type<'a>> {
        match self.core {
            Type::Object { builder, .. } => Cow::Owned(Type::Class(*builder)),
            other => Cow::Borrowed(other),
        }
    }

    pub fn write(self, code: &mut Code<'a>) {
        self.write_type(code);
        match self.presence {
            Presence::Required => code,
            Presence::Nullable => code.plain("?"),
            Presence::Optional => code.plain("? = ").marked(&["null"], Style::Literal),
        };
    }

    /// The type without its `?`.
    fn write_type(self, code: &mut Code<'a>) {
        match self.peel() {
            None => self.core.write(code),
            Some((Layer::Vararg, inner)) => inner.write(code),
            Some((Layer::Generic(class), inner)) => {
                class.write(code);
                inner.write(code.plain("<"));
                code.plain(">");
            }
            Some((Layer::Pair, inner)) => {
                library::PAIR.write(code);
                library::STRING.write(code.plain("<"));
                inner.write(code.plain(", "));
                code.plain(">");
            }
            Some((Layer::Lambda, _)) => {
                self.receiver().write(code.keyword("suspend").plain(" "));
                library::UNIT.write(code.plain(".() -> "));
            }
        }
    }

    fn write_key(self, key: &mut String) {
        let mut around = |open: &[&str], inner: Self| {
            key.extend(open.iter().copied());
            inner.write_key(key);
            key.push(']');
        };
        match (self.peel(), self.core) {
            (None, core) => core.write_key(key),
            (Some((Layer::Vararg, Self { layers: [], .. })), Type::Library(element))
                if [library::INT, library::DOUBLE, library::BOOLEAN].contains(element) =>
            {
                key.extend(["kotlin.", element.name, "Array"]);
            }
            (Some((Layer::Vararg, inner)), _) => around(&["kotlin.Array["], inner),
            (Some((Layer::Generic(class), inner)), _) => {
                around(&[class.package, ".", class.name, "["], inner);
            }
            (Some((Layer::Pair, inner)), _) => around(&["kotlin.Pair[kotlin.String,"], inner),
            (Some((Layer::Lambda, _)), _) => {
                key.push_str("kotlin.coroutines.SuspendFunction1[");
                self.receiver().write_key(key);
                key.push_str(",kotlin.Unit]");
            }
        }
        if self.presence != Presence::Required {
            key.push('?');
        }
    }

    /// Appends the few words that tell this type from those of other overloads.
    fn write_words(self, words: &mut String) {
        let layers = self.layers.iter().map(|layer| match layer {
            Layer::Vararg => "vararg",
            Layer::Generic(class) => class.name,
            Layer::Pair => "Pair",
            Layer::Lambda => "Builder",
        });
        let core = matches!(self.layers, [] | [Layer::Vararg]).then(|| self.core.word());
        for word in layers.chain(core) {
            words.extend([if words.is_empty() { "" } else { " " }, word]);
        }
    }
}

/// The name and type of a function's parameter.
pub type Parameter<'t, 'a> = (&'t str, Layered<'t, 'a>);

/// Writes `(a: A, b: B)`, with a keyword before each parameter if one is given.
pub fn write_parameters<'a>(
    code: &mut Code<'a>,
    keyword: Option<&str>,
    parameters: &[Parameter<'_, 'a>],
) -> Parameters<'a> {
    let mut list = Parameters::open(code);
    list.list.reserve_exact(parameters.len());
    for (name, ty) in parameters {
        let mut parameter = list.add(code);
        if let Some(keyword) =
            keyword.or((ty.layers.first() == Some(&Layer::Vararg)).then_some("vararg"))
        {
            parameter.keyword(keyword).plain(" ");
        }
        parameter.name(name).plain(": ");
        match ty.presence {
            // The `?` comes and goes with the default, and takes nothing from a caller.
            Presence::Optional => parameter.ty(|code| ty.write_type(code)).default("? = ", "null"),
            _ => parameter.ty(|code| ty.write(code)),
        };
    }
    list.close(code)
}

/// `keywords name`, the start of most signatures.
pub fn opening<'a>(keywords: &str, name: &str) -> Code<'a> {
    let mut code = Code::new();
    code.keyword(keywords).plain(" ").name(name);
    code
}

pub fn property<'a>(keyword: &str, name: impl Into<Cow<'a, str>>, ty: Layered<'_, 'a>) -> Node<'a> {
    let name = name.into();
    let mut code = opening(keyword, &name);
    let start = code.plain(": ").text.len();
    ty.write(&mut code);
    let default = if ty.presence == Presence::Optional { " = null" } else { "" };
    let end = code.text.len() - default.len();
    let mut node = Node::new(Kind::Property, name, code);
    node.decl.ty = Some(start..end);
    node
}

pub fn function<'a>(
    keywords: &str,
    name: impl Into<Cow<'a, str>>,
    parameters: &[Parameter<'_, 'a>],
    result: Option<Layered<'_, 'a>>,
) -> Node<'a> {
    let name = name.into();
    let mut code = opening(keywords, &name);
    let written = write_parameters(&mut code, None, parameters);
    if let Some(result) = result {
        result.write(code.plain(": "));
    }
    let mut node = callable(Node::new(Kind::Function, name, code), written, parameters);
    parameters.iter().take(2).for_each(|(_, ty)| ty.write_words(&mut node.decl.overload));
    node
}

pub fn constructor<'a>(class: Cow<'a, str>, parameters: &[Parameter<'_, 'a>]) -> Node<'a> {
    let mut code = Code::new();
    let written = write_parameters(code.keyword("constructor"), None, parameters);
    callable(Node::new(Kind::Constructor, class, code), written, parameters)
}

fn callable<'a>(
    mut node: Node<'a>,
    written: Parameters<'a>,
    parameters: &[Parameter<'_, 'a>],
) -> Node<'a> {
    node.decl.parameters = Some(written);
    node.arity = parameters.len();
    node.key.reserve(128 * parameters.len());
    for (position, (_, ty)) in parameters.iter().enumerate() {
        node.key.push_str(if position == 0 { "" } else { "#" });
        ty.write_key(&mut node.key);
    }
    if let [(_, only)] = parameters
        && let Some((Layer::Vararg, element)) = only.peel()
    {
        element.write_key(node.vararg_key.insert(String::new()));
    }
    node
}
