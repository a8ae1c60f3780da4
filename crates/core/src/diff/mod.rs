//! Differences by meaning: what a refresh stores, what a plan shows and what an apply sends.

mod meaning;
mod pairing;
mod plan;
mod refresh;
mod undecided;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use meaning::{are_among, impact, merged, satisfies};
pub(crate) use pairing::{counterparts, key, map_paired, paired};
pub(crate) use plan::{Planner, adds_a_value, can_keep, needs_write};
pub(crate) use refresh::{adopt, refresh};
pub(crate) use undecided::{may_be_satisfied, widen};
pub(crate) use write::{fill_unknowns, intent};
