//! What `provdoc build` prints about its site.

/// The figures of a build's summary that the benchmark uses.
#[derive(Default)]
pub struct Summary {
    /// The estimate of the site's size, in bytes.
    pub expected: Option<f64>,
    /// The first package's finest page level.
    pub level: Option<String>,
}

impl Summary {
    pub fn parse(printed: &str) -> Self {
        let estimate = printed.lines().find(|line| line.trim_start().starts_with("Expect "));
        let level = printed.split_once("(a page per ").and_then(|(_, rest)| rest.split_once(')'));
        Self { expected: estimate.and_then(bytes_in), level: level.map(|(level, _)| level.into()) }
    }
}

/// The size that ends a line, such as `9.70 GB`.
fn bytes_in(line: &str) -> Option<f64> {
    let mut words = line.split_whitespace().rev();
    let unit = words.next()?;
    let power = ["B", "kB", "MB", "GB", "TB"].iter().position(|known| *known == unit)?;
    Some(words.next()?.parse::<f64>().ok()? * 1000f64.powi(power as i32))
}
