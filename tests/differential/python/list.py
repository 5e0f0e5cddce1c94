"""Lists a Python SDK as `provdoc api` does, by parsing it and following what importing it would bind.

This is a worker (see worker.go).
"""

import ast
import json
import sys
from collections.abc import Iterator

# A symbol, its kind and its signature.
Row = tuple[str, str, str]
Scope = dict[str, list[ast.stmt]]


class Broken(Exception):
    """The SDK cannot be imported."""


def annotation(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(forward)):
            return annotation(ast.parse(forward, mode="eval").body)
        case ast.Subscript(value=ast.Name(id="Literal")):
            return ast.unparse(node)
        case ast.Subscript(value=generic, slice=arguments):
            return f"{annotation(generic)}[{annotation(arguments)}]"
        case ast.Tuple(elts=members):
            return ", ".join(map(annotation, members))
        case ast.Name() | ast.Attribute() | ast.Constant(value=None):
            return ast.unparse(node).removeprefix("_builtins.")
    raise Broken(f"{ast.unparse(node)} is no annotation")


def parameter(node: ast.arg, default: ast.expr | None) -> str:
    name = node.arg.replace("__self__", "self")
    if node.annotation is None:
        return f"{name}={ast.unparse(default)}" if default else name
    typed = f"{name}: {annotation(node.annotation)}"
    return f"{typed} = {ast.unparse(default)}" if default else typed


def definition(node: ast.FunctionDef) -> str:
    given = node.args
    defaults = dict(zip(reversed(given.args), reversed(given.defaults)))
    parameters = [parameter(one, defaults.get(one)) for one in given.args if one.arg != "__props__"]
    if given.kwonlyargs:
        parameters += ["*", *map(parameter, given.kwonlyargs, given.kw_defaults)]
    arrow = f" -> {annotation(node.returns)}" if node.returns else ""
    return f"def {node.name}({', '.join(parameters)}){arrow}"


def is_decorated(node: ast.stmt, ending: str) -> bool:
    return isinstance(node, ast.FunctionDef) and any(ast.unparse(one).endswith(ending) for one in node.decorator_list)


def scope(body: list[ast.stmt]) -> Scope:
    """The last declaration of each name in a body, or else its overloads."""
    names: Scope = {}
    overloads: Scope = {}
    for node in body:
        match node:
            case ast.FunctionDef() if is_decorated(node, "overload"):
                overloads.setdefault(node.name, []).append(node)
            case ast.FunctionDef() if is_decorated(node, ".setter"):
                pass
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                names[name] = overloads.pop(name, [node])
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
                names[name] = [node]
    return names


def class_rows(node: ast.ClassDef, path: str, source: str) -> Iterator[Row]:
    bases = ", ".join(map(annotation, node.bases))
    is_enum = bases.endswith(", Enum")
    yield path, "enum" if is_enum else "class", f"class {node.name}({bases})".removesuffix("()")
    members = scope(node.body)
    if is_enum and len(members) < sum(isinstance(one, ast.Assign) for one in node.body):
        raise Broken(f"{path} defines a member twice")
    for name, declarations in members.items():
        symbol = f"{path}.{name}"
        for member in declarations:
            match member:
                case ast.ClassDef():
                    yield from class_rows(member, symbol, source)
                case ast.AnnAssign():
                    yield symbol, "field", f"{name}: {annotation(member.annotation)}"
                case ast.Assign():
                    yield symbol, "entry", source.split("\n")[member.lineno - 1].strip()
                case ast.FunctionDef(returns=ast.expr() as result) if is_decorated(member, "property"):
                    yield symbol, "property", f"{name}: {annotation(result)}"
                case ast.FunctionDef(name="__init__"):
                    yield symbol, "constructor", definition(member)
                # An output class overrides dict.get only to warn of camelCase keys.
                case ast.FunctionDef() if name[0] != "_" and (name, bases) != ("get", "dict"):
                    yield symbol, "staticmethod" if is_decorated(member, "staticmethod") else "method", definition(
                        member
                    )


class Package:
    def __init__(self, files: dict[str, str]) -> None:
        indexes = (path for path in files if path.endswith("__init__.py"))
        root = min(indexes, key=len, default="").removesuffix("__init__.py")
        self.files = {path.removeprefix(root): source for path, source in files.items() if path.startswith(root)}
        self.trees = {path: ast.parse(source) for path, source in self.files.items()}
        for path, tree in self.trees.items():
            # The parser alone accepts a repeated parameter.
            compile(tree, path, "exec")

    def exports(self, path: str) -> dict[str, list[Row]]:
        """The rows of each name in a file's `__all__`."""
        names = scope(self.trees[path].body)
        exports: dict[str, list[Row]] = {}
        for listed in names.get("__all__", []):
            assert isinstance(listed, ast.Assign)
            for name in ast.literal_eval(listed.value):
                match names[name]:
                    case [ast.ClassDef() as node]:
                        exports[name] = list(class_rows(node, name, self.files[path]))
                    case [ast.FunctionDef() as node]:
                        exports[name] = [(name, "function", definition(node))]
        return exports

    def settings(self, path: str) -> dict[str, list[Row]]:
        """The properties of the class that the module `config` makes its own."""
        (holder,) = (node for node in self.trees[path].body if isinstance(node, ast.ClassDef))
        getters = (node for node in holder.body if isinstance(node, ast.FunctionDef))
        return {
            one.name: [(one.name, "variable", f"{one.name}: {annotation(one.returns)}")]
            for one in getters
            if one.returns
        }

    def rows(self, folder: str = "") -> Iterator[str]:
        bound: dict[str, list[Row]] = {}
        for node in self.trees[folder + "__init__.py"].body:
            match node:
                case ast.ImportFrom(module="vars", names=[ast.alias(name="_ExportableConfig")]):
                    bound.update(self.settings(folder + "vars.py"))
                case ast.ImportFrom(module=str(file), names=[ast.alias(name="*")]):
                    bound.update(self.exports(f"{folder}{file}.py"))
                case ast.If(orelse=lazy_imports):
                    for child in scope(lazy_imports):
                        bound.pop(child, None)
                        yield from self.rows(f"{folder}{child}/")
        modules = {folder.rstrip("/"): bound}
        if folder + "outputs.py" in self.files:
            modules[folder + "outputs"] = self.exports(folder + "outputs.py")
        for path, names in modules.items():
            for rows in names.values():
                yield from ("\t".join([path.replace("/", ".") or ".", *row]) for row in rows)


def main() -> None:
    for line in sys.stdin:
        reply: dict[str, object]
        try:
            reply = {"rows": list(Package(json.loads(line)["files"]).rows())}
        # A KeyError is a file or an exported name that does not exist.
        except (SyntaxError, KeyError, Broken) as error:
            reply = {"error": repr(error)}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
