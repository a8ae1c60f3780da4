//! Finds the handler of a request.

use super::KINDS;
use super::call::Call;
use super::error::Result;
use super::kind::Kind;
use crate::http::Request;

/// A pattern such as `GET /ng/api/connectors/{id}`, and its handler.
///
/// The segment `{scope}` stands for nothing, `orgs/{org}` or `orgs/{org}/projects/{project}`,
/// and `{name...}` for all that is left but the last segment.
pub(super) type Route = (&'static str, Handler);

pub(super) type Handler = fn(&mut Call) -> Result;

pub(super) type Parameters = Vec<(&'static str, String)>;

pub(super) struct Found {
    pub kind: &'static Kind,
    pub handler: Handler,
    pub parameters: Parameters,
}

/// The most literal route that fits.
pub(super) fn find(request: &Request) -> Option<Found> {
    let segments = request.segments();
    let mut found = Vec::new();
    for &kind in KINDS {
        for &(pattern, handler) in kind.routes {
            let Some((method, path)) = pattern.split_once(" /") else {
                continue;
            };
            if method == request.method
                && let Some(parameters) = fit(path, &segments)
            {
                found.push(Found {
                    kind,
                    handler,
                    parameters,
                });
            }
        }
    }
    found.into_iter().min_by_key(|found| found.parameters.len())
}

fn fit(pattern: &'static str, mut segments: &[String]) -> Option<Parameters> {
    let mut parameters = Vec::new();
    for part in pattern.split('/') {
        if part == "{scope}" {
            for (word, name) in [("orgs", "org"), ("projects", "project")] {
                let [first, value, rest @ ..] = segments else {
                    break;
                };
                if first != word {
                    break;
                }
                parameters.push((name, value.clone()));
                segments = rest;
            }
            continue;
        }
        if let Some(name) = part.strip_prefix('{').and_then(|p| p.strip_suffix("...}")) {
            let (taken, last) = segments.split_at_checked(segments.len().checked_sub(1)?)?;
            parameters.push((name, taken.join("/")));
            segments = last;
            continue;
        }
        let (segment, rest) = segments.split_first()?;
        match part
            .strip_prefix('{')
            .and_then(|part| part.strip_suffix('}'))
        {
            Some(name) if !segment.is_empty() => parameters.push((name, segment.clone())),
            None if part == segment => {}
            _ => return None,
        }
        segments = rest;
    }
    segments.is_empty().then_some(parameters)
}
