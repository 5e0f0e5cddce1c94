//! The Kotlin view against Dokka's Maven plugin, on stubs of the same API.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use xxhash_rust::xxh3::xxh3_64;

use crate::report::Report;
use crate::report::Target::Shown;
use crate::schema::Schema;
use crate::site::Listing;
use crate::{Bench, Comparison, Result, measure, stubs};

const VERSION: &str = "2.2.0";
const MODULE: &str = "sdk";

const OURS: &str = "build --lang kotlin --pages member";
const DOKKA: &str = "Dokka";

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if !bench.wants_peer(Comparison::Dokka) {
        return Ok(());
    }
    // Documenting one class makes Maven download the plugin, so that the timed runs are offline.
    bench.scratch.cached(&format!("dokka-{VERSION}"), |folder| {
        write_project(folder, "sample\tSample\tclass\tclass Sample")?;
        measure::output(&mut maven(folder, &folder.join("site"))).map(drop)
    })?;
    let listing = measure::output(bench.provdoc("api", &schema.path).args(["--lang", "kotlin"]))?;
    let key = xxh3_64([&listing, include_str!("stubs.rs"), &pom()].concat().as_bytes());
    let project =
        bench.scratch.cached(&format!("kotlin-{key:016x}"), |at| write_project(at, &listing))?;
    if bench.options.runs == 0 || bench.peer_runs() == 0 {
        return Ok(());
    }

    let mut our_site = PathBuf::new();
    let mut their_site = PathBuf::new();
    for round in 0..bench.options.runs.max(bench.peer_runs()) {
        let flags = ["--lang", "kotlin", "--pages", "member"];
        our_site = bench.build(OURS, &schema.path, &flags, report)?;
        if round < bench.peer_runs() {
            their_site = bench.scratch.fresh();
            report.record(DOKKA, bench.time(maven(&project, &their_site).arg("--offline"))?);
        }
    }
    let ours = Listing::of(&our_site)?;
    let theirs = Listing::of(&their_site)?;
    report.size(DOKKA, theirs.size());

    report.time_ratio("Speed against Dokka", (DOKKA, OURS), Shown);
    let memory = |case| report.median(case).memory.unwrap_or(f64::NAN);
    report.figure("Memory against Dokka", memory(OURS) / memory(DOKKA), "×", Shown);
    report.size_ratio("Bytes against Dokka", (OURS, DOKKA), Shown);
    let ours = addresses(&ours, &format!("{}/kotlin/", schema.package));
    compare_addresses(&ours, &addresses(&theirs, &format!("{MODULE}/")), report);
    Ok(())
}

/// The pages inside the folders of Kotlin packages.
fn addresses<'a>(site: &'a Listing, root: &str) -> BTreeSet<&'a str> {
    let paths = site.0.keys().filter_map(|path| path.strip_prefix(root));
    paths.filter(|path| path.contains('/') && path.ends_with(".html")).collect()
}

fn compare_addresses(ours: &BTreeSet<&str>, theirs: &BTreeSet<&str>, report: &mut Report) {
    let shared = ours.intersection(theirs).count();
    report.note("Dokka's addresses that we have", format!("{shared} of {}", theirs.len()));
    report.note("Addresses that only we have", (ours.len() - shared).to_string());
    for (whose, only) in [("Dokka's", theirs.difference(ours)), ("ours", ours.difference(theirs))] {
        only.take(10).for_each(|address| eprintln!("only {whose}: {address}"));
    }
}

fn maven(project: &Path, site: &Path) -> Command {
    let mut command = Command::new("mvn");
    command
        .args(["--batch-mode", "--quiet", "dokka:dokka"])
        .arg(format!("-Dsite={}", site.display()));
    // The default heap, a quarter of the memory, is too small for a provider.
    let options = std::env::var("MAVEN_OPTS").unwrap_or_default();
    command.env("MAVEN_OPTS", format!("-XX:MaxRAMPercentage=60 {options}")).current_dir(project);
    command
}

fn write_project(folder: &Path, listing: &str) -> Result<()> {
    stubs::write(listing, &folder.join("src"))?;
    Ok(fs::write(folder.join("pom.xml"), pom())?)
}

fn pom() -> String {
    let runtime = stubs::RUNTIME_PACKAGE;
    format!(
        "<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>benchmark</groupId>
  <artifactId>{MODULE}</artifactId>
  <version>1</version>
  <dependencies><dependency>
    <groupId>org.jetbrains.kotlin</groupId>
    <artifactId>kotlin-stdlib</artifactId>
    <version>2.2.0</version>
  </dependency></dependencies>
  <build><plugins><plugin>
    <groupId>org.jetbrains.dokka</groupId>
    <artifactId>dokka-maven-plugin</artifactId>
    <version>{VERSION}</version>
    <configuration>
      <outputDir>${{site}}</outputDir>
      <offlineMode>true</offlineMode>
      <sourceDirectories><dir>src</dir></sourceDirectories>
      <perPackageOptions><packageOptions>
        <matchingRegex>{runtime}</matchingRegex>
        <suppress>true</suppress>
      </packageOptions></perPackageOptions>
    </configuration>
  </plugin></plugins></build>
</project>
"
    )
}
