//! Reads a list to its end.

use harness_transport::{Pages, Reply};
use serde_json::Value;

use crate::call::AnyCall;
use crate::content::unexpected;
use crate::operation::Operation;
use crate::{Document, Error, ErrorKind};

/// The largest size that every list allows.
pub(crate) const PAGE_SIZE: usize = 100;

#[derive(Clone, Copy)]
pub(crate) struct Page {
    /// Counted from 0.
    pub index: usize,
    pub size: usize,
}

impl Page {
    /// Its number and its size, under the names that `operation` has for them.
    pub fn parameters(self, operation: &Operation) -> Vec<(&'static str, usize)> {
        let number = self.index.saturating_add(operation.service.paging.first);
        let names = operation.paging.into_iter().flat_map(<[_; 2]>::from);
        names.zip([number, self.size]).collect()
    }
}

impl AnyCall {
    /// The items at `pointer` in all pages, or in the one that the client asks for.
    pub(crate) async fn list(&self, pointer: &str) -> Result<Vec<Document>, Error> {
        if self.operation.service.paging.by_offset {
            return self.list_by_offset(pointer).await;
        }
        let mut page = self.client.page.unwrap_or(Page {
            index: 0,
            size: PAGE_SIZE,
        });
        let mut all = Pages::default();
        loop {
            let reply = self.send(Some(page)).await?;
            let body = self.verified_body(&reply).await?;
            let count = self.page_count(&reply, &body, page.size);
            let items = self.page_items(body, pointer, count)?;
            // A server that knows no pages gives its whole list, however long, each time.
            let is_unpaged = count.is_none() && items.len() > page.size && all.holds_only(&items);
            if self.operation.paging.is_none() || is_unpaged {
                return self.items(items);
            }
            // A page can be short, or empty, because objects that the key may not view are left out.
            let is_last = count.map_or(items.len() < page.size, |count| {
                page.index >= count.saturating_sub(1)
            });
            let has_more = !is_last && self.client.page.is_none();
            all.add(items, has_more, count)?;
            if !has_more {
                return self.items(all.into_items());
            }
            page.index += 1;
        }
    }

    fn page_count(&self, reply: &Reply, body: &Value, size: usize) -> Option<usize> {
        let paging = &self.operation.service.paging;
        let number = |pointer| usize::try_from(body.pointer(pointer)?.as_u64()?).ok();
        let header = |name| {
            reply
                .headers
                .get(name)?
                .to_str()
                .ok()?
                .parse::<usize>()
                .ok()
        };
        (paging
            .item_count
            .and_then(number)
            .filter(|items| *items == 0))
        .or_else(|| number(paging.page_count))
        .or_else(|| header("x-total-pages"))
        .or_else(|| Some(header("x-total-elements")?.div_ceil(size.max(1))))
    }

    /// A page that lacks its items is not taken for an empty one, or objects would look deleted.
    fn page_items(
        &self,
        mut body: Value,
        pointer: &str,
        count: Option<usize>,
    ) -> Result<Vec<Value>, Error> {
        let may_omit = self.operation.service.omits_empty_lists && !pointer.is_empty();
        match body
            .pointer_mut(pointer)
            .map(Value::take)
            .unwrap_or_default()
        {
            Value::Array(items) => Ok(items),
            Value::Null if may_omit && body.is_object() => Ok(Vec::new()),
            _ if self.operation.paging.is_none() => Err(unexpected()),
            _ if count == Some(0) => Ok(Vec::new()),
            _ => Err(Error::new(
                ErrorKind::BadReply,
                "Harness's reply is not a page of a list",
            )),
        }
    }
}
