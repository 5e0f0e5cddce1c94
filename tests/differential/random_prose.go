// Makes descriptions whose first sentence is hard to find.

package main

import "strings"

var (
	deprecations     = newFeature("deprecationMessage")
	spans            = newFeature("description with a span per language")
	mentions         = newFeature("description with a ref shortcode")
	propertyMentions = newFeature("description with a ref shortcode to a property")
	examples         = newFeature("description with examples")
)

var sentences = []string{
	"Manages a thing. It has more to say.",
	"Stops without a full stop",
	"Runs over\ntwo lines. And on.",
	"Named after J. Doe of the U.S. office. More.",
	"For example, e.g. this one.",
	"Uses `code`, *emphasis*, __strength__ and a [link](https://example.com/a_b). More.",
	"Quotes ``this'' way.",
	"One paragraph\n\nand another.",
	"Lists these:\n- first\n- second\n\nThen ends.",
	"* Starts as a list\n* and goes on.",
	"1. Counts\n   on two lines\n2. and stops",
	"- One item. With more\n  on a second line\n\nAnd text.",
	"Set off\n----\nby a rule.",
	"---\nBelow a rule.",
	">Quoted tightly\n> on two lines.",
	" Starts with a space. Then\n\nreturns to the margin.",
	"Opens a block {\n  a = 1\n}",
	"> One quoted paragraph\n>\n> and another.",
	"# A title\n\nAnd text.",
	"## A subtitle\nAnd text.",
	"> **Note:** quoted. More.",
	"    indented code\n\nAnd text.",
	"  Starts with spaces,\n     and goes on  with more.",
	"Authorizes a client.",
	"Copyright notice.",
	"Waits for a [time.Duration], a [Provider], [a/b] or [nothing].",
	"Escapes \\* and &amp; <b>tags</b>.",
	"<!-- A comment -->\nAnd text.",
	"これは文です。次の文。",
	"Ends a line hard  \nand goes on.",
	"Has Windows line\r\nendings.\r\n\r\nMore.",
	"\n\nStarts late.\n",
}

const exampleCode = "```typescript\nconst a = 1.;\n```\n```go\npackage main\n```"

func (b *builder) described(item object) object {
	if b.chance(50) {
		item["description"] = b.description()
	}
	return item
}

func (b *builder) deprecatable(item object) object {
	if b.has(deprecations, 8) {
		item["deprecationMessage"] = pick(b, "Use another. It is better.", "gone")
	}
	return b.described(item)
}

func (b *builder) description() string {
	switch {
	case b.has(spans, 8):
		return `Sets<span pulumi-lang-nodejs=" nodeSpelling " pulumi-lang-go=" ` + pick(b, "goSpelling", "`goSpelling`", `"goSpelling"`) +
			` " pulumi-lang-python=" python_spelling "> spelling </span>at once.`
	case b.has(mentions, 6):
		section, tokens := "types", b.objects
		if len(b.resources) > 0 && b.chance(40) {
			section, tokens = "resources", b.resources
		} else if len(b.functions) > 0 && b.chance(40) {
			section, tokens = "functions", b.functions
		}
		return "Goes with {{% ref #/" + section + "/" + strings.ReplaceAll(pick(b, tokens...), "/", "%2F") + " %}} as a rule."
	case b.has(examples, 10):
		code := pick(b, exampleCode, "```python\na = 1\n```")
		return pick(b, "", "Has examples\n", "Has examples.\n\n") + pick(b,
			"{{% examples %}}\n## Example Usage\n{{% example %}}\n### Basic\n\n"+code+"\n{{% /example %}}\n{{% /examples %}}",
			"## Example Usage\n\n<!--Start PulumiCodeChooser -->\n"+code+"\n<!--End PulumiCodeChooser -->",
			code+"\n\nAfter the code.")
	}
	return pick(b, sentences...)
}
