//! What `export` prints when it has written the module.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Result, Write};
use std::path::Path;

use super::module::{IMPORTS, Module, VARIABLES};
use crate::problem::{Fault, Problem, counted};

/// How many messages are shown for one fault, and how many objects or places for one message.
const MOST_NAMED: usize = 10;

pub fn write(
    out: &mut impl Write,
    folder: &Path,
    module: &Module,
    all: &[Problem],
    notes: &[String],
) -> Result<()> {
    let total = module.counts.values().sum();
    let (objects, folder) = (counted(total, "object"), folder.display());
    writeln!(out, "Exported {objects} to {folder}.")?;
    for (type_name, count) in &module.counts {
        writeln!(out, "{count:>7}  {type_name}")?;
    }

    if !module.variables.is_empty() {
        writeln!(
            out,
            "\nNo secret was written. Each keeps its value in Harness until you set its variable \
             from {VARIABLES}:"
        )?;
        for name in module.variables.keys() {
            writeln!(out, "  {name}")?;
        }
    }

    let (unserved, failures): (Vec<_>, Vec<_>) =
        all.iter().partition(|it| it.fault == Fault::Unserved);
    let unserved = BTreeSet::from_iter(unserved.iter().map(|it| it.type_name));
    if !unserved.is_empty() {
        let types = Vec::from_iter(unserved).join(", ");
        writeln!(out, "\nNot licensed or not installed: {types}.")?;
    }
    if !failures.is_empty() {
        writeln!(out, "\nNot exported:")?;
        write_failures(out, &failures)?;
    }
    for note in notes {
        writeln!(out, "\n{note}")?;
    }
    if total > 0 {
        let next = "Run `terraform init` and `terraform apply` there. Then you may delete";
        writeln!(out, "\n{next} {IMPORTS}.")?;
    }
    Ok(())
}

/// Each message, with the objects or places that got it.
type Messages<'a> = BTreeMap<&'a str, Vec<&'a str>>;

/// Types that have failed in the same way and in the same places share their lines.
fn write_failures(out: &mut impl Write, failures: &[&Problem]) -> Result<()> {
    let mut by_type = BTreeMap::<_, Messages<'_>>::new();
    let mut in_full = BTreeMap::new();
    for problem in failures {
        let message = without_correlation_id(&problem.detail);
        in_full.entry(message).or_insert(problem.detail.as_str());
        let messages = by_type.entry((problem.type_name, &problem.fault));
        let subjects = messages.or_default().entry(message).or_default();
        if subjects.last() != Some(&problem.subject.as_str()) {
            subjects.push(&problem.subject);
        }
    }
    let mut groups = BTreeMap::<_, Vec<&str>>::new();
    for ((type_name, fault), messages) in by_type {
        groups.entry((fault, messages)).or_default().push(type_name);
    }
    for ((fault, messages), types) in groups {
        writeln!(out, "  {}: {fault}", types.join(", "))?;
        for (message, subjects) in messages.iter().take(MOST_NAMED) {
            // The server's words must not steer the terminal.
            let detail = (in_full.get(message).unwrap_or(message)).replace(char::is_control, " ");
            let line = format!("    {}: {detail}", named(subjects));
            writeln!(out, "{}", line.trim_end_matches([':', ' ']))?;
        }
        if let more @ 1.. = (messages.values().skip(MOST_NAMED).map(Vec::len)).sum::<usize>() {
            writeln!(out, "    and {more} more")?;
        }
    }
    Ok(())
}

/// Each reply has an id of its own, which comes last.
fn without_correlation_id(detail: &str) -> &str {
    (detail.rsplit_once("correlation id ")).map_or(detail, |(before, _)| before)
}

fn named(subjects: &[&str]) -> String {
    let first = Vec::from_iter(subjects.iter().take(MOST_NAMED).copied()).join(", ");
    match subjects.len().saturating_sub(MOST_NAMED) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}
