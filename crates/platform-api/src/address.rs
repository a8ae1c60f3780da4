//! The services that have their own way of naming the account, the scope and an object.

use harness_transport::Request;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::operation::Operation;
use crate::{Error, ErrorKind};

/// Ends a reference such as `ACCOUNT/ORG/name`, whose slashes are part of the path.
const END_OF_REFERENCE: &str = "+";

const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

/// A request that has each of `values`, the account and then the scope, under its name in `names`.
pub(crate) fn by_names<'a>(
    operation: &Operation,
    segments: &[&str],
    names: &[&str],
    values: impl IntoIterator<Item = &'a str>,
) -> Result<Request, Error> {
    let request = to_path(operation, segments)?;
    let pairs = (names.iter().zip(values))
        .flat_map(|(names, value)| names.split(' ').map(move |name| (name, value)));
    Ok(
        pairs.fold(request, |request, (name, value)| match name.contains('-') {
            true => request.header(name, value),
            false => request.query(name, value),
        }),
    )
}

fn to_path(operation: &Operation, segments: &[&str]) -> Result<Request, Error> {
    let method = operation.method.clone();
    let (names, end) = match operation.path.rsplit_once('/') {
        Some((_, end @ ("" | END_OF_REFERENCE))) => (segments.split_last(), end),
        _ => return Ok(Request::to(method, segments)),
    };
    let names = names.into_iter().flat_map(|(_, names)| names);
    let mut path = String::new();
    for name in names.flat_map(|name| name.split('/')) {
        if ["", ".", ".."].contains(&name) {
            let message = "The request was not sent: no part of a reference can be empty, \".\" \
                           or \"..\"";
            return Err(Error::new(ErrorKind::Refused, message));
        }
        path.extend(utf8_percent_encode(name, ENCODED).chain(["/"]));
    }
    Ok(Request::new(method, &(path + end)))
}
