//! The client against a server on loopback that answers as it is told.
#![allow(clippy::indexing_slicing, clippy::unwrap_used)]

mod failures;
mod paging;
mod requests;
mod server;
