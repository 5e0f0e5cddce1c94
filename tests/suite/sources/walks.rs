//! What a folder's walk takes, and what it leaves.

use super::{api, shop, shop_listing};
use crate::support::{Project, assert_contains};

const CRD_HEAD: &str = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n";

fn repository() -> Project {
    let project = Project::new();
    project.write_json("provider/cmd/api.json", &shop());
    project
}

#[test]
fn a_repositorys_other_files_are_passed_over_in_silence() {
    let project = repository();
    let other = shop().to_string().replace("shop", "other");
    let patch = format!("{CRD_HEAD}spec:\n  conversion: {{strategy: Webhook}}\n");
    for (path, content) in [
        ("package.json", r#"{"name": "a", "version": "1.0.0", "types": "a.d.ts", "config": {}}"#),
        ("schemas/package.json", r#"{"name": "a", "version": "1.0.0"}"#),
        ("tsconfig.json", "{\n// a comment\n}"),
        ("empty.yaml", ""),
        ("Pulumi.yaml", "name: a\nruntime: yaml\nresources:\n  b:\n    type: aws:s3:Bucket\n"),
        ("chart/Chart.yaml", "apiVersion: v2\nname: a\nversion: 1.0.0\n"),
        ("chart/values.yaml", "name: a\nresources:\n  limits: {cpu: 1}\n"),
        ("chart/values.schema.json", r#"{"type": "object", "properties": {"name": {}}}"#),
        ("chart/templates/a.yaml", "{{- if .Values.a }}\nkind: Pod\n{{- end }}\n"),
        ("config/patch.yaml", &patch),
        ("node_modules/a/schema.json", &other),
        (".git/schema.json", &other),
        ("provider/._api.json", &other),
        ("site/schema.json", &other),
        ("old-site/.provdoc/manifest", ""),
        ("old-site/schema.json", &other),
    ] {
        project.write(path, content);
    }
    let report = project.ok(&["check", "--strict", "."]).stdout;
    assert_contains(&report, "shop@1.10.0, from ./provider/cmd/api.json\n");
    assert_eq!(report.matches(", from ").count(), 1, "{report}");
}

#[test]
fn a_broken_file_that_plainly_is_an_input_stops_the_walk() {
    let whole = format!("{:#}", shop());
    for (path, content) in [
        ("a/cut.json", whole[..whole.len() - 20].to_owned()),
        ("a/schema.json", String::new()),
        ("a/crd.yaml", format!("{CRD_HEAD}spec: [\n")),
    ] {
        assert_contains(&repository().write(path, content).fails(&api(".")), path);
    }
}

#[test]
fn a_file_that_may_have_been_an_input_is_skipped_with_a_warning() {
    let template = format!("{{{{- if .Values.crds }}}}\n{CRD_HEAD}{{{{- end }}}}\n");
    for (path, content, cause) in [
        ("chart/templates/crd.yaml", template.as_str(), "helm template"),
        ("schemas/aws.json", "", "is empty"),
    ] {
        let run = repository().write(path, content).ok(&api("."));
        assert_contains(&run.stderr, "warning[skipped-file]");
        assert_contains(&run.stderr, cause);
        assert_eq!(run.stdout, shop_listing());
    }
}

#[test]
fn finding_nothing_is_an_error() {
    let project = Project::new();
    assert_contains(&project.fails(&api("schemas")), "schemas does not exist");
    let error = project.write("schemas/list.json", "[1]").fails(&api("schemas"));
    assert_contains(&error, "there is no Pulumi schema, CRD or Terraform schema in schemas");
    assert_contains(&error, "list.json is something else");
}

#[cfg(unix)]
#[test]
fn links_are_followed_but_not_in_circles() {
    let project = repository();
    let link = |to: &str, at: &str| std::os::unix::fs::symlink(to, project.path(at)).unwrap();
    // Each level has two ways to the next, which makes 2^30 paths.
    for level in 0..30 {
        project.write(&format!("{level}/notes.txt"), "");
        for name in ["a", "b"] {
            link(&format!("../{}", level + 1), &format!("{level}/{name}"));
        }
    }
    link("provider", "30");
    link(".", "0/here");
    link("itself", "0/itself");
    let run = project.ok(&api("0"));
    assert_eq!((run.stdout, run.stderr), (shop_listing(), String::new()));
}
