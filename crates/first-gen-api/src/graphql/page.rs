//! Lists that come a page at a time.

use harness_transport::Error;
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
        T: PartialEq,
        F: Future<Output = Result<Self, Error>>,
    {
        let mut more = self.has_more();
        let mut all = self.nodes;
        while more {
            let next = page(i64::try_from(all.len()).unwrap_or(i64::MAX)).await?;
            more = next.has_more();
            if more && all.ends_with(&next.nodes) {
                let fault = "Harness says that the list goes on, but sends nothing new";
                return Err(failure::unusable(false, fault));
            }
            all.extend(next.nodes);
        }
        Ok(all)
    }
}

/// A whole list. `page` reads from an offset.
pub(crate) async fn all_pages<T, F>(page: impl Fn(i64) -> F) -> Result<Vec<T>, Error>
where
    T: PartialEq,
    F: Future<Output = Result<Page<T>, Error>>,
{
    page(0).await?.and_the_rest(page).await
}
