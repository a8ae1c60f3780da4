//! Reads a list to its end, whichever shape its pages have.

use harness_transport::{Reply, Request};
use serde_json::{Value, json};

use crate::door::Door;
use crate::operation::Operation;
use crate::{Error, ErrorKind, failure};

#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub index: usize,
    pub size: usize,
}

/// The largest size that every list allows.
pub(crate) const PAGE_SIZE: usize = 100;
const MAX_PAGES: usize = 10_000;

/// Gives the items of all pages, or of the one asked for, in the shape of a single page.
pub(crate) async fn read(
    door: &Door,
    operation: &Operation,
    (index_name, size_name): (&str, &str),
    request: Request,
) -> Result<Value, Error> {
    let Page { index: first, size } = door.page.unwrap_or(Page {
        index: 0,
        size: PAGE_SIZE,
    });
    let mut all = Vec::new();
    for index in (first..=usize::MAX).take(MAX_PAGES) {
        let request = request.clone().query(index_name, index.to_string());
        let reply = door
            .send(request.query(size_name, size.to_string()))
            .await?;
        let body = failure::judge(operation, &reply)?;
        let (is_bare, pages) = (body.is_array(), page_count(&reply, &body, size));
        let items = items(body, pages)?;
        // A server that ignores the page's number would otherwise be asked again and again.
        if !items.is_empty() && all.ends_with(&items) {
            break;
        }
        // A page can be short, or empty, because objects that the key may not view are left out.
        let is_last = pages.map_or(items.len() < size, |pages| index >= pages.saturating_sub(1));
        all.extend(items);
        if is_last || door.page.is_some() {
            return Ok(if is_bare {
                all.into()
            } else {
                json!({"data": {"content": all}})
            });
        }
    }
    Err(Error::new(
        ErrorKind::BadReply,
        "Harness's list repeats a page, or has no end",
    ))
}

fn page_count(reply: &Reply, body: &Value, size: usize) -> Option<usize> {
    let header = |name| {
        reply
            .headers
            .get(name)?
            .to_str()
            .ok()?
            .parse::<usize>()
            .ok()
    };
    let in_body = body.pointer("/data/totalPages").and_then(Value::as_u64);
    (in_body.and_then(|pages| pages.try_into().ok()))
        .or_else(|| header("x-total-pages"))
        .or_else(|| Some(header("x-total-elements")?.div_ceil(size.max(1))))
}

/// A page that lacks its items is not taken for an empty one, or objects would look deleted.
fn items(mut body: Value, pages: Option<usize>) -> Result<Vec<Value>, Error> {
    let content = body.pointer_mut("/data/content").map(Value::take);
    match content.unwrap_or(body) {
        Value::Array(items) => Ok(items),
        _ if pages == Some(0) => Ok(Vec::new()),
        _ => Err(Error::new(
            ErrorKind::BadReply,
            "Harness's reply is not a page of a list",
        )),
    }
}
