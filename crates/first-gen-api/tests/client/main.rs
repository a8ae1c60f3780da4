//! The client against a loopback server that gives scripted replies.

#![allow(clippy::unwrap_used, clippy::indexing_slicing)]

mod config_as_code;
mod failures;
mod gathering;
mod graphql;
mod server;
mod yaml;
