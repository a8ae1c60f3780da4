//! GitOps lists, whose pages have no envelope and are often asked for in the body.

use harness_platform_api::Error as ApiError;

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
    let mut all = Vec::new();
    for index in first..=u32::MAX {
        let page = fetch(index, SIZE).await?;
        let items: Vec<_> = objects_at(&page, "content").cloned().collect();
        // An empty page ends the list, and so does a server that ignores the index.
        if all.ends_with(&items) {
            break;
        }
        all.extend(items);
        let count = page.at("totalPages").and_then(Json::as_u64);
        if only.is_some() || count.is_some_and(|count| u64::from(index) + 1 >= count) {
            break;
        }
    }
    Ok(all)
}
