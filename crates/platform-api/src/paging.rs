//! Reads a list to its end, whichever shape its pages have.

use harness_transport::{Pages, Reply, Request};
use serde_json::{Value, json};

use crate::door::Door;
use crate::operation::Operation;
use crate::{Error, ErrorKind};

#[derive(Clone, Copy)]
pub(crate) struct Page {
    pub index: usize,
    pub size: usize,
}

/// The largest size that every list allows.
pub(crate) const PAGE_SIZE: usize = 100;
/// Where a page has its items: usually, and in the two versions of the registries' API.
const ITEMS: [&str; 3] = ["/data/content", "/data/registries", "/items"];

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
    let (mut all, mut index) = (Pages::default(), first);
    loop {
        let number = index.saturating_add(operation.first_page());
        let request = request.clone().query(index_name, number.to_string());
        let reply = door
            .send(request.query(size_name, size.to_string()))
            .await?;
        let body = from_flags_page(door.believe(operation, &reply).await?);
        let (is_bare, pages) = (body.is_array(), page_count(&reply, &body, size));
        let items = items(body, pages)?;
        // A page can be short, or empty, because objects that the key may not view are left out.
        let is_last = pages.map_or(items.len() < size, |pages| index >= pages.saturating_sub(1));
        let has_more = !is_last && door.page.is_none();
        all.add(items, has_more, pages)?;
        if !has_more {
            let all = all.into_items();
            return Ok(if is_bare {
                all.into()
            } else {
                json!({"data": {"content": all}})
            });
        }
        index += 1;
    }
}

/// A page of Feature Flags in the usual shape. Its items are its one array, absent if there are none.
fn from_flags_page(body: Value) -> Value {
    let (Some(pages), Some(fields)) = (body.get("pageCount"), body.as_object()) else {
        return body;
    };
    let is_empty = body.get("itemCount") == Some(&0.into());
    let pages = if is_empty { &0.into() } else { pages };
    let content = fields.values().find(|field| field.is_array());
    json!({"data": {"content": content, "totalPages": pages}})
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
    let in_body = (["/data/totalPages", "/data/pageCount"].iter())
        .find_map(|place| body.pointer(place)?.as_u64());
    (in_body.and_then(|pages| pages.try_into().ok()))
        .or_else(|| header("x-total-pages"))
        .or_else(|| Some(header("x-total-elements")?.div_ceil(size.max(1))))
}

/// A page that lacks its items is not taken for an empty one, or objects would look deleted.
fn items(mut body: Value, pages: Option<usize>) -> Result<Vec<Value>, Error> {
    let content = ITEMS
        .iter()
        .find_map(|place| body.pointer_mut(place).map(Value::take));
    match content.unwrap_or(body) {
        Value::Array(items) => Ok(items),
        _ if pages == Some(0) => Ok(Vec::new()),
        _ => Err(Error::new(
            ErrorKind::BadReply,
            "Harness's reply is not a page of a list",
        )),
    }
}
