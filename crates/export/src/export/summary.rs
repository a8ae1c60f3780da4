//! What `export` prints when it has written the module.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Result, Write};
use std::path::Path;

use super::module::{IMPORTS, Module, VARIABLES};
use crate::problem::{Fault, Problem, counted};

/// How many objects or places are named for one fault of one type.
const MOST_NAMED: usize = 10;

pub fn write(out: &mut impl Write, folder: &Path, module: &Module, all: &[Problem]) -> Result<()> {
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
    if total > 0 {
        let next = "Run `terraform init` and `terraform apply` there. Then you may delete";
        writeln!(out, "\n{next} {IMPORTS}.")?;
    }
    Ok(())
}

fn write_failures(out: &mut impl Write, failures: &[&Problem]) -> Result<()> {
    let mut groups = BTreeMap::<_, Vec<&Problem>>::new();
    for &problem in failures {
        let key = (problem.type_name, &problem.fault);
        groups.entry(key).or_default().push(problem);
    }
    for ((type_name, fault), problems) in groups {
        writeln!(out, "  {type_name}: {fault}")?;
        for problem in problems.iter().take(MOST_NAMED) {
            // The server's words must not steer the terminal.
            let detail = problem.detail.replace(char::is_control, " ");
            let line = format!("    {}: {detail}", problem.subject);
            writeln!(out, "{}", line.trim_end_matches([':', ' ']))?;
        }
        if let Some(more @ 1..) = problems.len().checked_sub(MOST_NAMED) {
            writeln!(out, "    and {more} more")?;
        }
    }
    Ok(())
}
