//! Differences by meaning: what a refresh stores, what a plan shows and what an apply sends.

mod meaning;
mod plan;
mod refresh;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use meaning::{impact, merged, satisfies};
pub(crate) use plan::{can_keep, plan};
pub(crate) use refresh::{adopt, refresh};
pub(crate) use write::{fill_unknowns, intent};
