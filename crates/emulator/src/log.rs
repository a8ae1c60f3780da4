//! One line on standard error for each request. It shows no header and no body, which may hold secrets.

use std::fmt::Write as _;
use std::io::Write as _;

use serde::Deserialize;

use crate::http::{Request, Response};

/// The parameters that tell one object from its namesakes.
const SHOWN: [&str; 2] = ["orgIdentifier", "projectIdentifier"];

/// FME deletes a key by its value.
const KEY_FOLLOWS: &str = "/apiKeys/";

/// `remarks` say what Harness would show elsewhere, such as why a policy denied the request.
pub(crate) fn print(request: &Request, response: Option<&Response>, remarks: &[String]) {
    let status = response.map_or("dropped".to_owned(), |reply| reply.status.to_string());
    let mut line = format!("{status} {} {}", request.method, target(request));
    let operation = operation_name(request);
    for remark in operation.iter().chain(remarks) {
        let _ = write!(line, " | {}", remark.replace(char::is_control, " "));
    }
    // In one write, since the command shares the stream. A closed one must not stop the server.
    let _ = std::io::stderr().write_all(format!("emulator: {line}\n").as_bytes());
}

fn target(request: &Request) -> String {
    let path = match request.path.split_once(KEY_FOLLOWS) {
        Some((before, _)) => format!("{before}{KEY_FOLLOWS}***"),
        None => request.path.clone(),
    };
    let shown = (request.query.iter()).filter(|(name, _)| SHOWN.contains(&name.as_str()));
    let query = url::form_urlencoded::Serializer::new(String::new())
        .extend_pairs(shown)
        .finish();
    match query.is_empty() {
        true => path,
        false => format!("{path}?{query}"),
    }
}

/// All GraphQL calls have the same path.
fn operation_name(request: &Request) -> Option<String> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct GraphQl {
        operation_name: String,
    }

    Some(request.json::<GraphQl>().ok()?.operation_name)
}
