//! The provider's CPU time for ten times the input.

use anyhow::Result;

use crate::estate::Size;
use crate::figure::{Figure, Unit, compared};
use crate::site::{Reads, Site};

/// How many times the CPU time ten times the input may cost.
const LIMIT: f64 = 15.0;

const STEPS: [&str; 3] = ["the first apply", "the plan", "an apply that swaps one"];

/// A line for each of the steps. The two counts take turns, round after round.
pub fn lines(size: &Size, runs: u8) -> Result<Vec<String>> {
    let counts = [size.count, size.count * 10];
    let (mut small, mut large) = (Vec::new(), Vec::new());
    let [few, many] = counts.map(|count| {
        let site = Site::new(size.estate(0, count), None)?.logging(size.log)?;
        (size.seed)(site.emulator(), count + 1)?;
        let account = site.emulator().snapshot();
        anyhow::Ok(move || {
            site.start_over(&account, &size.estate(0, count))?;
            let (created, planned) = (site.apply()?, site.plan(Reads::Gathered)?);
            site.change_to(&size.estate(1, count))?;
            anyhow::Ok([created, planned, site.apply()?].map(|sample| sample.cpu_seconds))
        })
    });
    let (few, many) = (few?, many?);
    for _ in 0..runs {
        small.push(few()?);
        large.push(many()?);
    }

    let [few, many] = counts.map(with_commas);
    let line = |(at, step)| {
        let [small, large] = [&small, &large].map(|rounds| {
            let seconds = rounds.iter().filter_map(|steps| steps.get(at));
            Figure::new(
                Unit::Milliseconds,
                seconds.map(|seconds: &f64| seconds * 1000.0),
            )
        });
        let what = format!("{many} {}: CPU time of {step}", size.what);
        compared(&what, &large, (&few, &small), LIMIT)
    };
    Ok(STEPS.into_iter().enumerate().map(line).collect())
}

fn with_commas(count: usize) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => format!("{thousands},{:03}", count % 1000),
    }
}
