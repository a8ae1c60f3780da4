//! Repeated measurements, and the lines of the table.

use std::fmt;

pub const HEADING: &str = "\
| Unchanged plan, unless stated | Ours | Baseline | Ratio | Target | Met |
|---|---|---|---|---|---|";

/// One quantity, measured once in each round.
pub struct Figure {
    values: Vec<f64>,
    unit: Unit,
}

#[derive(Clone, Copy)]
pub enum Unit {
    Count,
    Seconds,
    Milliseconds,
    Megabytes,
    Ratio,
}

impl Figure {
    pub fn new(unit: Unit, values: impl IntoIterator<Item = f64>) -> Self {
        let values = values.into_iter().collect();
        Self { values, unit }
    }

    pub fn count(count: usize) -> Self {
        Self::new(Unit::Count, [count as f64])
    }

    /// Round by round, as the runs of one round had the same load. The shorter series repeats.
    fn over(&self, baseline: &Self) -> Self {
        let rounds = self.values.len().max(baseline.values.len());
        let pairs = (self.values.iter().cycle()).zip(baseline.values.iter().cycle());
        Self::new(
            Unit::Ratio,
            pairs.take(rounds).map(|(own, other)| own / other),
        )
    }

    /// The least, the median and the greatest.
    fn summary(&self) -> [f64; 3] {
        let mut sorted = self.values.clone();
        sorted.sort_by(f64::total_cmp);
        let at = |index| sorted.get(index).copied().unwrap_or(f64::NAN);
        let last = sorted.len().saturating_sub(1);
        [at(0), at(last / 2).midpoint(at(last.div_ceil(2))), at(last)]
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (digits, unit) = match self.unit {
            Unit::Count => (0, ""),
            Unit::Seconds => (2, " s"),
            Unit::Milliseconds => (0, " ms"),
            Unit::Megabytes => (0, " MB"),
            Unit::Ratio => (3, ""),
        };
        let [least, median, greatest] = self.summary().map(|value| format!("{value:.digits$}"));
        write!(f, "{median}{unit}")?;
        if least != greatest {
            write!(f, " ({least} to {greatest})")?;
        }
        Ok(())
    }
}

/// A line whose target is a ratio of at most `limit`.
pub fn compared(
    what: &str,
    ours: &Figure,
    (name, baseline): (&str, &Figure),
    limit: f64,
) -> String {
    let ratio = ours.over(baseline);
    let [_, median, _] = ratio.summary();
    let met = verdict(median <= limit);
    format!("| {what} | {ours} | {name}: {baseline} | {ratio} | at most {limit} | {met} |")
}

/// A line with a ratio and no target, for a time that the CLI decides.
pub fn shown(what: &str, ours: &Figure, (name, baseline): (&str, &Figure)) -> String {
    let ratio = ours.over(baseline);
    format!("| {what} | {ours} | {name}: {baseline} | {ratio} | | |")
}

/// A line whose target is no ratio.
pub fn stated(what: &str, ours: &str, target: &str, is_met: bool) -> String {
    format!("| {what} | {ours} | | | {target} | {} |", verdict(is_met))
}

fn verdict(is_met: bool) -> &'static str {
    if is_met { "yes" } else { "**no**" }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_of_the_rounds_ratios_decides() {
        let ours = Figure::new(Unit::Seconds, [1.0, 6.0, 2.0]);
        let floor = Figure::new(Unit::Seconds, [4.0]);
        assert_eq!(
            compared("Time", &ours, ("floor", &floor), 0.5),
            "| Time | 2.00 s (1.00 to 6.00) | floor: 4.00 s | 0.500 (0.250 to 1.500) | at most 0.5 | yes |"
        );
        assert!(compared("Time", &ours, ("floor", &floor), 0.4).ends_with("| **no** |"));
    }
}
