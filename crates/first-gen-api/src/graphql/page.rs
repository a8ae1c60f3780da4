//! Lists that come a page at a time.

use std::hash::Hash;

use harness_transport::{Error, Pages};
use serde::Deserialize;

use crate::failure;

/// The most that Harness puts on a page. Each paged operation asks for this many.
const PAGE_SIZE: usize = 100;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Page<T> {
    nodes: Vec<T>,
    page_info: Option<PageInfo>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PageInfo {
    has_more: Option<bool>,
}

impl<T> Page<T> {
    fn has_more(&self) -> bool {
        let stated = self.page_info.as_ref().and_then(|info| info.has_more);
        stated.unwrap_or(self.nodes.len() >= PAGE_SIZE)
    }

    /// The whole list, of which this is the first page. `page` reads from an offset.
    pub(crate) async fn and_the_rest<F>(self, page: impl Fn(i64) -> F) -> Result<Vec<T>, Error>
    where
        T: Hash,
        F: Future<Output = Result<Self, Error>>,
    {
        let (mut all, mut offset, mut last) = (Pages::default(), 0, self);
        loop {
            let has_more = last.has_more();
            if has_more && last.nodes.is_empty() {
                let fault = "Harness says that the list goes on, but sends nothing new";
                return Err(failure::unusable(false, fault));
            }
            offset += last.nodes.len();
            all.add(last.nodes, has_more, None)?;
            if !has_more {
                return Ok(all.into_items());
            }
            last = page(i64::try_from(offset).unwrap_or(i64::MAX)).await?;
        }
    }
}

/// A whole list. `page` reads from an offset.
pub(crate) async fn all_pages<T, F>(page: impl Fn(i64) -> F) -> Result<Vec<T>, Error>
where
    T: Hash,
    F: Future<Output = Result<Page<T>, Error>>,
{
    page(0).await?.and_the_rest(page).await
}
