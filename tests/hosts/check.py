#!/usr/bin/env python3
"""Builds provdoc's Markdown in stock sites, and checks the HTML that their generators make of it.

Every link and anchor must exist, every field must be at the anchor that it has in provdoc's own
HTML, and text that looks like a template must come out as it went in. See CONTRIBUTING.md.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

PROVDOC = os.path.abspath(os.environ.get("PROVDOC", "target/release/provdoc"))
EMBEDDED = "https://kubernetes.io/docs/reference/generated/"
LIVE = [
    "{7*7} and {{ 7*7 }} and {% raise %} and {# gone #}",
    "{{< nosuch >}} and {{% nosuch %}}",
    "<script>alert(1)</script> and <Foo bar={1} />",
    "import fs from fs",
    "export const a = 1",
    "http://host:port/x and arn:aws:smile:x",
    "!!! note x",
    "--8<-- secret",
]
SETTINGS = {
    "mkdocs": {
        "mkdocs.yml": "site_name: Test\ntheme: {name: material, font: false}\nplugins: [macros]\n"
        "validation: {anchors: warn, unrecognized_links: warn}\n",
        "docs/index.md": "# Test\n",
    },
    "hugo": {
        "hugo.toml": "baseURL = 'https://example.com/'\ndisableKinds = ['taxonomy', 'term', 'rss']\n",
        "layouts/all.html": "<meta charset=utf-8><article><h1>{{ .Title }}</h1>{{ .Content }}</article>",
    },
    "docusaurus": {
        "package.json": "{}",
        "docusaurus.config.js": "module.exports = { title: 'Test', url: 'https://example.com', baseUrl: '/',"
        " onBrokenAnchors: 'throw', presets: [['classic', { blog: false, docs: { routeBasePath: '/' } }]],"
        " future: { v4: { removeLegacyPostBuildHeadAttribute: true }, faster: true } }",
        "docs/index.md": "# Test\n",
    },
}
# The folder of pages, the command, and the folder that it writes.
HOSTS = {
    "mkdocs": ("docs", ["mkdocs", "build", "--strict"], "site"),
    "hugo": ("content", ["hugo", "--panicOnWarning"], "public"),
    "docusaurus": ("docs", ["node_modules/.bin/docusaurus", "build", "--no-minify"], "build"),
}
# Docusaurus' pages must hold no code even when they are read as MDX.
MDX = """
import fs from "node:fs";
import { createProcessor } from "@mdx-js/mdx";
const isCode = (node) => /Expression|Esm/.test(node.type) || node.children?.some(isCode);
for (const file of fs.readFileSync(0, "utf8").split("\\n")) {
  const value = fs.readFileSync(file, "utf8").replace(/^---\\n.*?\\n---\\n/s, "");
  if (isCode(createProcessor().parse({ path: file + "x", value }))) throw new Error(`${file} has code`);
}
"""


class Page(HTMLParser):
    """The anchors of a page, and the links and text of its article."""

    def __init__(self, path):
        super().__init__()
        self.ids, self.links, self.pieces, self.fields, self.embedded = set(), [], [], [], set()
        self.in_article = self.in_type = False
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        self.ids.add(attributes.get("id"))
        self.in_article |= tag == "article"
        if tag == "div":
            self.in_type = attributes.get("class") == "head"
        if attributes.get("class") == "property" and attributes.get("id"):
            self.fields.append(attributes["id"])
        href = attributes.get("href") if tag == "a" else None
        if href and self.in_article:
            self.links.append(href)
        if href and self.in_type and href.startswith(EMBEDDED):
            self.embedded.add(self.fields[-1] + ".")

    def handle_endtag(self, tag):
        self.in_article &= tag != "article"
        self.in_type &= tag != "div"

    def handle_data(self, data):
        self.pieces.append(data)


def lookalikes(folder):
    """A schema that has each text in a paragraph, in code, and in a fence inside a callout."""
    properties = {}
    for number, text in enumerate(LIVE):
        escaped = text.replace("*", "\\*").replace("<", "&lt;").replace("{{%", "{\\{\\%")
        description = f"{escaped}\n\nA `{text}`.\n\n> **Note:** So\n>\n> ```\n> :::\n> {text}\n> ```"
        properties[f"p{number}"] = {"type": "string", "description": description, "default": text}
    properties['odd "name"'] = {"type": "string", "deprecationMessage": "Use {p0}."}
    schema = {"name": "odd", "resources": {"odd:index:Odd": {"inputProperties": properties}}}
    (folder / "odd.json").write_text(json.dumps(schema))
    return folder / "odd.json"


def build(source, *options):
    """A source is a file, a folder, or a provdoc.toml."""
    source = ["--config", source] if source.name == "provdoc.toml" else [source]
    return subprocess.run([PROVDOC, "build", "-q", *source, *options], capture_output=True, text=True)


def fields_in_html(site):
    """For the stem of each item's page in the latest versions, the anchors of its fields."""
    wanted = []
    for path in site.glob("*/reference/**/*.*.html"):
        if "@" not in path.relative_to(site).parts[0] and not path.stem.split("~")[-1].isdigit():
            page = Page(path)
            inside = tuple(page.embedded)
            wanted.append((path.stem, {field for field in page.fields if not field.startswith(inside)}))
    return wanted


def faults_of(built, wanted):
    pages = {path: Page(path) for path in built.glob("s*/**/index.html")}
    links = 0
    for path, page in pages.items():
        for link in page.links:
            target = urlsplit(urljoin(f"/{path.parent.relative_to(built)}/", link))
            if target.scheme or target.path == "/":
                continue
            links += 1
            file = built / unquote(target.path).lstrip("/")
            file = file / "index.html" if file.is_dir() else file
            if not file.exists() or target.fragment and unquote(target.fragment) not in pages[file].ids:
                yield f"{path}: {link} is broken"
    by_stem = {}
    for path, page in pages.items():
        by_stem.setdefault((path.relative_to(built).parts[0], path.parent.name.lower()), []).append(page)
    for folder, stem, fields in wanted:
        lacking = [fields - page.ids for page in by_stem.get((folder, stem.lower()), [])]
        if not lacking or all(lacking):
            yield f"{folder}/{stem} lacks {sorted(min(lacking, key=len))[:5] if lacking else 'a page'}"
    text = "".join(by_stem["s0", "resource.odd"][0].pieces)
    yield from (f"{live} was changed" for live in LIVE if text.count(live) != 4)
    fields = sum(len(fields) for _, _, fields in wanted)
    print(f"{built.parent.name}: {len(pages)} pages, {links} links, {fields} fields", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", type=lambda path: Path(path).resolve())
    parser.add_argument("--hosts", default="mkdocs,hugo,mdx", help="of these and docusaurus")
    parser.add_argument("--modules", type=Path, required=True, help="node_modules, with MDX or Docusaurus")
    parser.add_argument("--keep", type=Path, help="the folder for the sites")
    arguments = parser.parse_args()
    temporary = tempfile.TemporaryDirectory()
    work = (arguments.keep or Path(temporary.name)).resolve()
    work.mkdir(exist_ok=True)

    sources, wanted, faults = {}, [], []
    for number, source in enumerate([lookalikes(work), *arguments.sources]):
        folder = f"s{number}"
        run = build(source, "--format=html", "--lang=none", "--pages=item", "-o", work / "html" / folder)
        if run.returncode:
            sys.exit(run.stderr)
        sources[folder] = source
        wanted += [(folder, *page) for page in fields_in_html(work / "html" / folder)]
    for host in arguments.hosts.split(","):
        site = work / host
        generator = "docusaurus" if host == "mdx" else host
        pages, command, built = HOSTS[generator]
        for path, text in SETTINGS[generator].items():
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            (site / path).write_text(text)
        if generator == "docusaurus" and not (site / "node_modules").exists():
            (site / "node_modules").symlink_to(arguments.modules.resolve())
        for folder, source in sources.items():
            build(source, "--format", generator, "-o", site / pages / folder).check_returncode()
        files = "\n".join(map(str, (site / pages).glob("s*/**/*.md")))
        if host == "mdx":
            command = ["node", "--input-type=module", "--eval", MDX]
        run = subprocess.run(command, cwd=site, input=files, capture_output=True, text=True)
        if run.returncode:
            faults.append(f"{host} failed:\n{(run.stdout + run.stderr)[-4000:]}")
        elif host != "mdx":
            faults += faults_of(site / built, wanted)
    sys.exit("\n".join(faults[:40]) or 0)


main()
