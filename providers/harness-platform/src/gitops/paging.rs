//! GitOps lists, whose pages have no envelope and are often asked for in the body.

use harness_platform_api::{Error as ApiError, Pages};

use crate::common::*;

const SIZE: u32 = 100;

/// The items of one page, or of all. `fetch` takes a page's index and size.
pub async fn pages<F>(
    only: Option<usize>,
    fetch: impl Fn(u32, u32) -> F,
) -> Result<Vec<Document>, ApiError>
where
    F: Future<Output = Result<Document, ApiError>>,
{
    let first = only.map_or(0, |index| u32::try_from(index).unwrap_or(u32::MAX));
    let mut all = Pages::default();
    for index in first..=u32::MAX {
        let page = fetch(index, SIZE).await?;
        let items: Vec<_> = objects_at(&page, "content").cloned().collect();
        let count = page.at("totalPages").and_then(Json::as_u64);
        // A list that has no count may have no pages either, and give all its items each time.
        if count.is_none() && all.holds_only(&items) {
            break;
        }
        let is_last = items.is_empty() || count.is_some_and(|count| u64::from(index) + 1 >= count);
        let has_more = only.is_none() && !is_last;
        all.add(
            items,
            has_more,
            count.and_then(|count| count.try_into().ok()),
        )?;
        if !has_more {
            break;
        }
    }
    Ok(all.into_items())
}
