//! Wall time, CPU time and peak memory, from GNU `time` and Linux's `/proc`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Instant;

use crate::Result;

/// The unit of the times in `/proc`, which is fixed by the kernel's interface.
const TICKS_PER_SECOND: f64 = 100.0;

/// In seconds and bytes.
#[derive(Clone, Copy, Default)]
pub struct Sample {
    pub wall: f64,
    pub cpu: Option<f64>,
    pub memory: Option<f64>,
}

impl Sample {
    /// This and another step, one after the other.
    pub fn then(self, next: Self) -> Self {
        Self {
            wall: self.wall + next.wall,
            cpu: self.cpu.zip(next.cpu).map(|(first, second)| first + second),
            memory: self.memory.zip(next.memory).map(|(first, second)| first.max(second)),
        }
    }
}

/// Runs a command that must succeed, and returns what it printed.
pub fn output(command: &mut Command) -> Result<String> {
    Ok(String::from_utf8(succeed(command)?.stdout)?)
}

fn succeed(command: &mut Command) -> Result<Output> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let lines: Vec<_> = said.lines().collect();
        let end = lines[lines.len().saturating_sub(20)..].join("\n");
        return Err(format!("{command:?}: {}\n{end}", output.status).into());
    }
    Ok(output)
}

/// What a command used, and its standard error.
pub fn command(command: &Command, usage_file: &Path) -> Result<(Sample, String)> {
    let mut timed = Command::new("time");
    timed.args(["--format=%U %S %M", "--output"]).arg(usage_file);
    timed.arg(command.get_program()).args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    timed.current_dir(command.get_current_dir().unwrap_or(Path::new(".")));
    let start = Instant::now();
    let said = succeed(&mut timed)?.stderr;
    let wall = start.elapsed().as_secs_f64();

    let usage = fs::read_to_string(usage_file)?;
    let figures: Vec<f64> = usage.split_whitespace().filter_map(|text| text.parse().ok()).collect();
    let [user, system, kibibytes] = figures[..] else {
        return Err(format!("`time` is not GNU time: it wrote {usage:?}").into());
    };
    let sample = Sample { wall, cpu: Some(user + system), memory: Some(kibibytes * 1024.0) };
    Ok((sample, String::from_utf8_lossy(&said).into_owned()))
}

/// Measures work done in this process, whose memory says nothing about the work.
pub fn work(work: impl FnOnce() -> Result<()>) -> Result<Sample> {
    let cpu = cpu_time(std::process::id())?;
    let start = Instant::now();
    work()?;
    let wall = start.elapsed().as_secs_f64();
    Ok(Sample { wall, cpu: Some(cpu_time(std::process::id())? - cpu), memory: None })
}

/// Measures a process that is still running.
pub fn running(id: u32, start: Instant) -> Result<Sample> {
    let wall = start.elapsed().as_secs_f64();
    let status = fs::read_to_string(format!("/proc/{id}/status"))?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes: f64 = peak.ok_or("the process has ended")?.trim().parse()?;
    Ok(Sample { wall, cpu: Some(cpu_time(id)?), memory: Some(kibibytes * 1024.0) })
}

/// User and system time of a process and of its finished children.
fn cpu_time(id: u32) -> Result<f64> {
    let stat = fs::read_to_string(format!("/proc/{id}/stat"))?;
    let after_name = stat.rsplit_once(')').ok_or("/proc has an unknown format")?.1;
    let ticks = after_name.split_whitespace().skip(11).take(4).map(str::parse::<f64>);
    Ok(ticks.sum::<std::result::Result<f64, _>>()? / TICKS_PER_SECOND)
}
