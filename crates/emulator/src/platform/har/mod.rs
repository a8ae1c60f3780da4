//! Harness Artifact Registry. The evidence is the open server's source, and the Go client for what that lacks.

mod config;
pub(super) mod lifecycle_rule;
pub(super) mod registry;

use super::call::Call;
use super::error::{Error, Result};
use super::kind::{Kind, Refusal};
use super::store::Object;

const GONE: Refusal = Refusal(Error::not_found_404, "{noun} {id} doesn't exist");

const SHARED: Kind = Kind {
    missing: GONE,
    missing_on_update: GONE,
    missing_on_delete: GONE,
    ..Kind::BASE
};

/// A UUID that no other object of the account has had.
fn new_uuid(call: &mut Call) -> String {
    format!(
        "00000000-0000-4000-8000-{:012x}",
        call.platform.store.tick()
    )
}

/// The page asked for, its number and its size.
fn page<'a>(call: &Call, all: &[&'a Object]) -> Result<(Vec<&'a Object>, usize, usize)> {
    let number = |name, default| {
        let parsed = call.query(name).map_or(Ok(default), str::parse);
        parsed.map_err(|_| Error::field(name, "must be a number, 0 or more"))
    };
    let (index, size): (usize, usize) = (number("page", 0)?, number("size", 20)?.max(1));
    let items = all.iter().skip(index.saturating_mul(size)).take(size);
    Ok((items.copied().collect(), index, size))
}
