//! What an `export` of the platform estate costs.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use harness_testkit::Exchange;

use crate::estate::NAME;
use crate::figure::{Figure, Unit, compared, stated};
use crate::site::Site;

/// The routes that read one object of the estate, for the types whose lists hold too little.
const READ_SINGLY: [&str; 2] = ["/pipelines/", "/templates/"];

/// `large` holds ten times what `small` does.
pub fn lines(small: &Site, large: &Site, runs: u8) -> Result<Vec<String>> {
    let (mut of_small, mut of_large, mut sent) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..runs {
        let (small, large) = (small.export()?, large.export()?);
        ensure!(
            small.objects >= 1000 && large.objects >= 10_000,
            "the exports have {} and {} objects",
            small.objects,
            large.objects
        );
        of_small.push(small.seconds);
        of_large.push(large.seconds);
        sent = small.exchanges;
    }
    let distinct: HashSet<_> = (sent.iter().map(|it| (&it.path, &it.query, &it.body))).collect();
    let repeated = sent.len() - distinct.len();
    let connectors = sent.iter().filter(|it| it.path.contains("/api/connectors"));
    let scopes: HashSet<_> = connectors.clone().map(scope).collect();
    let connectors = connectors.count();
    let reads = Vec::from_iter(sent.iter().filter(|it| reads_one_object(it)));
    let is_needed = |read: &Exchange| READ_SINGLY.iter().any(|it| read.path.contains(it));
    let needless = Vec::from_iter(reads.iter().filter(|read| !is_needed(read)));
    (needless.iter()).for_each(|read| eprintln!("needless: {}", read.path));
    let needless = needless.len();
    Ok(vec![
        stated(
            "Export: requests",
            &format!("{}, {repeated} repeated", sent.len()),
            "each list once",
            repeated == 0,
        ),
        stated(
            "Export: requests for connectors",
            &format!("{connectors} in {} scopes", scopes.len()),
            "one list in each scope",
            connectors == scopes.len() && connectors > 0,
        ),
        stated(
            "Export: reads of one object",
            &format!("{}, {needless} needless", reads.len()),
            "only where the list holds too little",
            needless == 0,
        ),
        compared(
            "Export of 10,000 objects: wall time",
            &Figure::new(Unit::Seconds, of_large),
            ("1,000", &Figure::new(Unit::Seconds, of_small)),
            12.0,
        ),
    ])
}

fn scope(sent: &Exchange) -> Vec<&(String, String)> {
    let names = ["orgIdentifier", "projectIdentifier"];
    let parameters = sent.query.iter();
    (parameters.filter(|(name, _)| names.contains(&name.as_str()))).collect()
}

/// Whether the path names an object of a project. Each has a number in its identifier, as the
/// projects do.
fn reads_one_object(sent: &Exchange) -> bool {
    let mut numbered = sent.path.split('/').filter_map(|it| it.rsplit_once('_'));
    numbered.any(|(word, number)| !word.contains(NAME) && number.parse::<usize>().is_ok())
}
