// Lists the public API of C# files in the format of `provdoc api`. It is a worker: see ../worker.go.

using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Microsoft.CodeAnalysis.CSharp.Syntax;

using var requests = new StreamReader(Console.OpenStandardInput());
while (requests.ReadLine() is { } line)
{
    var request = JsonSerializer.Deserialize<Request>(line, JsonSerializerOptions.Web)!;
    Console.WriteLine(JsonSerializer.Serialize(Lister.Answer(request.Files)));
}

record Request(Dictionary<string, string> Files);

record Row(string Namespace, string Symbol, string Kind, string Signature)
{
    public bool IsType => Kind is "class" or "struct" or "enum";
}

static class Lister
{
    public static object Answer(Dictionary<string, string> files)
    {
        var rows = new List<Row>();
        foreach (var (path, text) in files)
        {
            var tree = CSharpSyntaxTree.ParseText(text, path: path);
            if (tree.GetDiagnostics().FirstOrDefault(d => d.Severity == DiagnosticSeverity.Error) is { } error)
            {
                return new { error = error.ToString() };
            }
            foreach (var space in tree.GetRoot().DescendantNodes().OfType<NamespaceDeclarationSyntax>())
            {
                rows.AddRange(space.Members.SelectMany(member => Rows(space.Name.ToString(), "", member)));
            }
        }
        return new
        {
            rows = rows.Select(row => $"{row.Namespace}\t{row.Symbol}\t{row.Kind}\t{row.Signature}"),
            redeclared = Redeclared(rows),
        };
    }

    // A nested type that is declared twice counts against the type around it.
    static IEnumerable<string> Redeclared(List<Row> rows) =>
        from row in rows
        group row by (row.Namespace, row.Symbol) into same
        where same.Count() > 1 && same.Any(row => row.Kind != "method")
        let symbol = same.Any(row => row.IsType) ? same.Key.Symbol.Split('.')[0] : same.Key.Symbol
        select $"{same.Key.Namespace}\t{symbol}";

    static IEnumerable<Row> Rows(string space, string owner, MemberDeclarationSyntax node)
    {
        if (node is not EnumMemberDeclarationSyntax && !node.Modifiers.Any(SyntaxKind.PublicKeyword))
        {
            return [];
        }
        var (name, kind, signature) = Describe(node);
        var members = node.ChildNodes().OfType<MemberDeclarationSyntax>();
        return members
            .SelectMany(member => Rows(space, $"{owner}{name}.", member))
            .Prepend(new Row(space, owner + name, kind, signature));
    }

    static (string Name, string Kind, string Signature) Describe(MemberDeclarationSyntax node) => node switch
    {
        TypeDeclarationSyntax type =>
            (type.Identifier.Text, type.Keyword.Text, Head(type, type.BaseList?.Span.End ?? type.Identifier.Span.End)),
        EnumDeclarationSyntax type => (type.Identifier.Text, "enum", Head(type, type.Identifier.Span.End)),
        EnumMemberDeclarationSyntax entry => (entry.Identifier.Text, "entry", $"{entry.Identifier} {entry.EqualsValue}"),
        FieldDeclarationSyntax field =>
            (field.Declaration.Variables[0].Identifier.Text, "field", Head(field, field.Declaration.Span.End)),
        PropertyDeclarationSyntax property => (property.Identifier.Text, "property", Property(property)),
        ConstructorDeclarationSyntax constructor => (constructor.Identifier.Text, "constructor", Call(constructor)),
        MethodDeclarationSyntax method => (method.Identifier.Text, "method", Call(method)),
        OperatorDeclarationSyntax comparison =>
            (comparison.OperatorToken.Text == "==" ? "op_Equality" : "op_Inequality", "operator", Call(comparison)),
        ConversionOperatorDeclarationSyntax cast => ("op_Explicit", "operator", Call(cast)),
        _ => throw new NotSupportedException($"no rule for a public {node.Kind()}"),
    };

    // The source from the first modifier on. The generator never breaks that over lines.
    static string Head(MemberDeclarationSyntax node, int end) =>
        node.SyntaxTree.GetText().ToString(new(node.Modifiers.Span.Start, end - node.Modifiers.Span.Start));

    static string Call(BaseMethodDeclarationSyntax node) => Head(node, node.ParameterList.Span.End);

    // With its public accessors, and with its value if it is one of an enum's.
    static string Property(PropertyDeclarationSyntax node)
    {
        var accessors = node.AccessorList?.Accessors.Where(accessor => accessor.Modifiers.Count == 0);
        var words = accessors?.Select(accessor => accessor.Keyword.Text) ?? ["get"];
        var value = node.Parent is StructDeclarationSyntax ? $" {node.Initializer}" : "";
        return $"{Head(node, node.Identifier.Span.End)} {{ {string.Join("; ", words)}; }}{value}";
    }
}
