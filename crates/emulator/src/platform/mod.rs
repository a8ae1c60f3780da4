//! Harness NextGen.

#[allow(dead_code)]
mod error;

use std::collections::BTreeMap;

use serde_json::Value;

pub(crate) use self::error::Error;
use crate::Options;
use crate::http::{Context, Request, Response};

/// The NextGen side of the account.
#[derive(Clone)]
pub struct Platform;

impl Platform {
    pub(crate) fn new() -> Self {
        Self
    }

    pub(crate) fn handle(&mut self, _: &Request, _: &Context, _: &Options) -> Response {
        Response::nginx(404)
    }

    pub(crate) fn objects(&self) -> BTreeMap<String, Value> {
        BTreeMap::new()
    }
}
