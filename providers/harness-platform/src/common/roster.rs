//! What the data sources that list objects by name share.

use harness_platform_api::Client;
use provider_core::*;

use super::each_unwrapped;

#[derive(Block)]
pub struct RosterEntry {
    /// The id by which other objects refer to it.
    #[tf(computed)]
    identifier: String,
    /// The name shown in Harness.
    #[tf(computed)]
    name: String,
}

/// Asks for one page if the configuration gives a page or a size, and otherwise for all.
pub fn paged(api: Client, page: Option<i64>, size: Option<i64>, usual_size: i64) -> Result<Client> {
    let size = size.filter(|size| *size > 0);
    if page.is_none() && size.is_none() {
        return Ok(api);
    }
    let (page, size) = (page.unwrap_or(0), size.unwrap_or(usual_size));
    Ok(api.page(page.try_into()?, size.try_into()?))
}

/// A result whose `attribute` holds the objects that `listed` has under `wrapper`.
pub fn roster(attribute: &str, wrapper: &str, listed: Vec<Document>) -> Result<Document> {
    let objects = each_unwrapped(wrapper, listed)?;
    Ok(Document::from_iter([(attribute.into(), objects.into())]))
}
