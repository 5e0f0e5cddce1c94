//! The examples that end each command's help.

pub const PROVDOC: &str = "\
Examples:
  provdoc build schema.json    Write the reference of a provider into site/
  provdoc serve                Preview it while you edit
  provdoc init                 Set a repository up for GitHub Pages

Exit status: 0 done, 1 failed, 2 wrong usage.";

pub const BUILD: &str = "\
Examples:
  provdoc build
  provdoc build schema.json -o public --lang go
  provdoc build config/crd --base-url https://example.com/docs/
  provdoc build config/crd --format mkdocs
  pulumi package get-schema random | provdoc build -";

pub const SERVE: &str = "\
Examples:
  provdoc serve --open
  provdoc serve schema.json --port 8080 --theme my-theme
  terraform providers schema -json | provdoc serve -";

pub const INIT: &str = "\
Examples:
  provdoc init
  provdoc init --tags 'v*'
  provdoc init --provdoc-repository \"$URL\" --provdoc-revision \"$COMMIT\"";

pub const API: &str = "\
Examples:
  provdoc api --lang go schema.json
  provdoc api --lang kotlin --import aws.json awsx.json";

pub const CHECK: &str = "\
Examples:
  provdoc check
  provdoc check schema.json --strict --format github";

pub const DIFF: &str = "\
Examples:
  provdoc diff old.json new.json --format markdown
  provdoc diff v1.0.0:schema.json schema.json
  provdoc diff --since origin/main --fail-on-breaking";

pub const THEME: &str = "\
Examples:
  provdoc theme my-theme
  provdoc serve --theme my-theme";

pub const COMPLETIONS: &str = "\
Examples:
  provdoc completions bash > ~/.local/share/bash-completion/completions/provdoc
  provdoc completions fish > ~/.config/fish/completions/provdoc.fish";
