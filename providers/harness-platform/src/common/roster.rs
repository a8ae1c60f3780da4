//! What the data sources that list objects by name share.

use harness_platform_api::Client;
use provider_core::{Block, Result};

use serde::Deserialize;

#[derive(Block, Default, Deserialize)]
#[serde(default)]
pub struct RosterEntry {
    /// The id by which other objects refer to it.
    #[tf(computed)]
    pub identifier: String,
    /// The name shown in Harness.
    #[tf(computed)]
    pub name: String,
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
