//! A server process on loopback, and a client for it.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::Result;
use crate::measure::{self, Sample};

const PATIENCE: Duration = Duration::from_secs(300);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Stops the process when it is dropped.
pub struct Server {
    pub process: Child,
    started: Instant,
    client: ureq::Agent,
}

impl Server {
    pub fn start(command: &mut Command) -> Result<Self> {
        let settings = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let client = settings.timeout_global(Some(PATIENCE)).build().into();
        let started = Instant::now();
        let process = command.spawn().map_err(|error| format!("{command:?}: {error}"))?;
        Ok(Self { process, started, client })
    }

    /// The page, unless the status is other than 200.
    pub fn get(&self, url: &str) -> Result<Option<String>> {
        let mut response = self.client.get(url).call()?;
        let page = response.body_mut().with_config().limit(u64::MAX).read_to_string()?;
        Ok((response.status() == 200).then_some(page))
    }

    pub fn wait_until(&mut self, what: &str, done: impl Fn(&Self) -> bool) -> Result<()> {
        let start = Instant::now();
        while !done(self) {
            if let Some(status) = self.process.try_wait()? {
                return Err(format!("the server ended ({status}) before {what}").into());
            }
            if start.elapsed() > PATIENCE {
                return Err(format!("gave up waiting for {what}").into());
            }
            std::thread::sleep(POLL_INTERVAL);
        }
        Ok(())
    }

    /// What the server has used since it started.
    pub fn sample(&self) -> Result<Sample> {
        measure::running(self.process.id(), self.started)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
