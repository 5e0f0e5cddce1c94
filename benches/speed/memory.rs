//! Small projects that could take much memory.

use std::fs;
use std::path::Path;

use crate::report::Report;
use crate::report::Target::{Shown, Under};
use crate::{Bench, Comparison, Result};

const BUILD: &str = "build";
const IMAGES: usize = 4;
const IMAGE_BYTES: u64 = 50_000_000;

pub fn patterns(bench: &Bench, project: &Path, report: &mut Report) -> Result<()> {
    if bench.wants(Comparison::Memory) {
        bench.record_build(BUILD, bench.in_project("build", project), report)?;
        report.memory("Peak memory", BUILD, Under(150.0));
    }
    Ok(())
}

/// A site that is nearly all images.
pub fn images(bench: &Bench, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Memory) {
        return Ok(());
    }
    let project = bench.scratch.fresh();
    fs::create_dir_all(project.join("docs"))?;
    fs::write(
        project.join("schema.json"),
        r#"{"name": "demo", "resources": {"demo:index:A": {}}}"#,
    )?;
    let config = "sources = ['schema.json']\n[packages.demo]\nguides = 'docs'\n";
    fs::write(project.join("provdoc.toml"), config)?;
    let mut guide = "# Images\n".to_owned();
    for number in 0..IMAGES {
        guide += &format!("\n![An image]({number}.png)\n");
        let path = project.join(format!("docs/{number}.png"));
        fs::write(&path, number.to_string())?;
        fs::File::options().write(true).open(path)?.set_len(IMAGE_BYTES)?;
    }
    fs::write(project.join("docs/images.md"), guide)?;

    bench.record_build(BUILD, bench.in_project("build", &project), report)?;
    report.disk("Size of the site", BUILD, Shown);
    report.memory("Peak memory, with 200 MB of images", BUILD, Under(100.0));
    report.estimate(BUILD)
}
