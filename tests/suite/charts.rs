//! Charts whose CRDs are templates, with a script in the place of helm.
#![cfg(unix)]

use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::config::{git, release};
use crate::operators::crd_of;
use crate::support::{Project, Run, assert_contains};

/// Notes its arguments, and renders one template with the kind that the values name.
const HELM: &str = r#"#!/bin/sh
printf '%s\n' "$@" > "$(dirname "$0")/arguments"
kind=$(cat "$4/values.txt") || exit 3
[ -z "$kind" ] && exit
printf -- '---\n# Source: lights/templates/crd.yaml\n'
sed -e '/^{{/d' -e "s/KIND/$kind/" "$4/templates/crd.yaml"
"#;

/// A project with a chart in `folder`.
pub fn project(folder: &str) -> Project {
    let project = Project::new();
    let template = format!("{{{{- if .Values.crds }}}}\n{}\n{{{{- end }}}}\n", crd_of("KIND"));
    project.write(&format!("{folder}/Chart.yaml"), "apiVersion: v2\nname: lights\n");
    project.write(&format!("{folder}/templates/crd.yaml"), template);
    project.write(&format!("{folder}/values.txt"), "Lamp").write(".bin/helm", HELM);
    std::fs::set_permissions(project.path(".bin/helm"), PermissionsExt::from_mode(0o755)).unwrap();
    project
}

pub fn with_helm(project: &Project, args: &[&str]) -> Command {
    let mut command = project.command(args);
    let path = std::env::var("PATH").unwrap();
    command.env("PATH", format!("{}:{path}", project.path(".bin").display()));
    command
}

fn run(project: &Project, args: &[&str]) -> Run {
    Run::of(&mut with_helm(project, args))
}

#[test]
fn a_chart_is_rendered_from_a_copy_whatever_its_name() {
    let project = project("--set=$(a) b");
    let listing = run(&project, &["api", "--lang", "go", "--", "--set=$(a) b"]);
    assert_eq!((listing.status, &*listing.stderr), (Some(0), ""));
    assert_contains(&listing.stdout, "\tLampSpec.Watts\t");
    let arguments = project.read(".bin/arguments");
    assert!(arguments.starts_with("template\n--include-crds\n--skip-schema-validation\n/"));
    assert!(!arguments.contains("--set"), "{arguments}");
    assert_eq!(run(&project, &["api", "--lang", "go", "."]).stdout, listing.stdout);
}

#[test]
fn a_chart_that_gives_nothing_is_an_error_with_the_cause() {
    let project = project("chart");
    let error = |run: Run| {
        assert_eq!(run.status, Some(1));
        run.stderr
    };
    let without_helm =
        Run::of(project.command(&["build", "chart"]).env("PATH", project.path("none")));
    assert_contains(&error(without_helm), "cannot render the chart chart: helm did not start");
    project.write("chart/values.txt", "");
    assert_contains(&error(run(&project, &["build", "chart"])), "if its values must change");
    std::fs::remove_file(project.path("chart/values.txt")).unwrap();
    let said = error(run(&project, &["build", "chart"]));
    assert_contains(&said, "helm failed (exit status: 3)");
    assert_contains(&said, "chart/values.txt");
}

#[test]
fn plain_crds_need_no_helm() {
    let project = project("chart");
    project.write_json("chart/crds/fan.json", &crd_of("Fan"));
    let check = || Run::of(project.command(&["check", "chart"]).env("PATH", project.path("none")));
    assert_eq!(check().status, Some(0));
    assert_contains(&check().stdout, "warning[helm]");
    project.write("chart/templates/crd.yaml", "kind: {{ .Values.kind }}\n");
    assert!(!check().stdout.contains("warning["));
}

#[test]
fn a_chart_at_a_tag_is_rendered_with_that_tags_values() {
    let project = project("chart");
    project.write("chart/templates/pod.yaml", "{{- if .Values.pod }}\nkind: Pod\n{{- end }}\n");
    git(&project, &["init"]);
    release(&project, "v1.0.0");
    project.write("chart/values.txt", "Fan");
    release(&project, "v2.0.0");
    symlink("../../elsewhere", project.path("chart/outside")).unwrap();
    release(&project, "v3.0.0");
    project.write("provdoc.toml", "sources = [{path = 'chart', tags = 'v*'}]");
    let report = run(&project, &["build"]).stderr;
    assert_contains(&report, "Found 1 package in 3 versions");
    assert!(!report.contains("pod.yaml"), "{report}");
    assert_contains(&report, "v3.0.0:chart/outside was skipped: it leads out of the repository");
    assert!(
        project
            .path("site/crds@1.0.0/reference/home-lights.example.com/v1/resource.Lamp.html")
            .exists()
    );
    assert!(
        project.path("site/crds/reference/home-lights.example.com/v1/resource.Fan.html").exists()
    );
    let copy = project.read(".bin/arguments");
    assert!(!std::path::Path::new(copy.lines().last().unwrap()).exists());
}

#[test]
fn a_chart_keeps_each_path_that_links_within_the_project_give_it() {
    let project = project("chart");
    std::fs::rename(project.path("chart/templates"), project.path("chart/files")).unwrap();
    std::fs::rename(project.path("chart/values.txt"), project.path("values.txt")).unwrap();
    symlink("files", project.path("chart/templates")).unwrap();
    symlink("../values.txt", project.path("chart/values.txt")).unwrap();
    assert_contains(&run(&project, &["api", "--lang", "go", "chart"]).stdout, "\tLampSpec.Watts\t");
}

#[test]
fn init_takes_a_chart_when_there_is_nothing_else() {
    let project = project("deploy/lights");
    project.ok(&["init"]);
    assert_contains(&project.read("provdoc.toml"), "\"deploy/lights\"");
}

#[test]
fn the_crds_of_a_packed_dependency_are_rendered_or_warned_of() {
    let project = project("chart");
    std::fs::remove_file(project.path("chart/templates/crd.yaml")).unwrap();
    let mut crd = crd_of("Fan");
    crd["spec"]["names"]["plural"] = "fans".into();
    project.write_json("fans/crds/fan.yaml", &crd).write("chart/charts/.keep", "");
    let archive = ["-czf", "chart/charts/fans-1.0.0.tgz", "fans"];
    assert!(
        Command::new("tar").args(archive).current_dir(project.path("")).status().unwrap().success()
    );
    project.write(".bin/helm", "#!/bin/sh\ntar -xzOf \"$4\"/charts/*.tgz");
    let report = run(&project, &["check", "chart"]).stdout;
    assert_contains(&report, "crds, from chart/<helm template>");
    assert!(!report.contains("warning[helm]"), "{report}");

    project.write(".bin/helm", format!("#!/bin/sh\necho '{}'", crd_of("Lamp")));
    let report = run(&project, &["check", "chart"]).stdout;
    assert_contains(&report, "leave out the CRD of `fans` in chart/charts/fans-1.0.0.tgz");
}

#[test]
fn helm_does_not_outlive_provdoc() {
    use std::io::Read;

    let project = project("chart");
    assert!(Command::new("mkfifo").arg(project.path("pipe")).status().unwrap().success());
    // It prints a line a second, so that the guard has started once there are two.
    let helm = "#!/bin/sh\nexec > pipe\nfor n in $(seq 60); do echo; sleep 1; done\necho survived";
    project.write(".bin/helm", helm);
    let mut provdoc = with_helm(&project, &["build", "chart"]).spawn().unwrap();
    let mut pipe = std::fs::File::open(project.path("pipe")).unwrap();
    pipe.read_exact(&mut [0; 2]).unwrap();
    provdoc.kill().unwrap();
    provdoc.wait().unwrap();
    assert_eq!(std::io::read_to_string(pipe).unwrap().trim(), "");
}
