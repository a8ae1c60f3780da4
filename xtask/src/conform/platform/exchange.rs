//! Checks a recorded request and its reply.

use harness_emulator::Exchange;
use serde_json::Value;

use super::checker::{Checker, Route};
use super::openapi::Operation;

const FORM: &str = "multipart/form-data";

impl Checker<'_> {
    pub fn exchange(&mut self, exchange: &Exchange) {
        let Some(route) = self.route(&exchange.method, &exchange.path) else {
            return;
        };
        for (name, value) in &exchange.query {
            let is_right = match self.parameter(route, "query", name) {
                Some("boolean") => value.parse::<bool>().is_ok(),
                Some("integer") => value.parse::<i64>().is_ok(),
                _ => true,
            };
            if !is_right {
                self.report
                    .fail(format!("{}: {name} cannot be {value:?}", self.name(route)));
            }
        }
        if !exchange.body.is_empty() {
            let media_type = exchange
                .headers
                .get("content-type")
                .map_or("", String::as_str);
            let (media_type, options) = media_type.split_once(';').unwrap_or((media_type, ""));
            self.request(route, media_type, options, &exchange.body);
        }
        // The files do not say which of its shapes each failure has, so only successes are checked.
        if (200..300).contains(&exchange.status)
            && !exchange.reply.is_empty()
            && let Some(schema) = self.operation(route).and_then(Operation::reply)
        {
            self.json(route, "reply", schema, &exchange.reply);
        }
    }

    fn request(&mut self, route: Route, media_type: &str, options: &str, body: &str) {
        if let Route::Excepted { route, request, .. } = route {
            let body = serde_json::from_str(body).unwrap_or_default();
            return self.listed_fields(route, request, "", &body);
        }
        let bodies = self.bodies(route);
        match bodies
            .into_iter()
            .find(|(known, _)| *known == media_type || *known == "*/*")
        {
            Some((FORM, schema)) => self.form(route, schema, options, body),
            Some((_, schema)) if media_type.contains("json") => {
                self.json(route, "request", schema, body)
            }
            Some(_) => {}
            None => self
                .report
                .fail(format!("{} takes no {media_type} body", self.name(route))),
        }
    }

    fn json(&mut self, route: Route, side: &str, schema: &Value, body: &str) {
        match serde_json::from_str(body) {
            Ok(body) => self.body(route, side, schema, &body),
            Err(_) => self
                .report
                .fail(format!("the {side} of {} is not JSON", self.name(route))),
        }
    }

    /// Parts are text, so only their names are checked. The `spec` of a secret file is a secret's JSON.
    fn form(&mut self, route: Route, schema: &Value, options: &str, body: &str) {
        let boundary = options.trim().trim_start_matches("boundary=");
        let parts: Vec<_> = body
            .split(&format!("--{boundary}"))
            .filter_map(part)
            .collect();
        let names = parts
            .iter()
            .map(|(name, _)| ((*name).to_owned(), Value::Null));
        self.body(route, "request", schema, &Value::Object(names.collect()));
        if self.name(route).contains("/secrets/files")
            && let Some((_, spec)) = parts.iter().find(|(name, _)| *name == "spec")
        {
            let secret = serde_json::json!({"$ref": "#/components/schemas/SecretRequestWrapper"});
            self.json(route, "request", &secret, spec);
        }
    }
}

/// The name and the content of one part of a form.
fn part(text: &str) -> Option<(&str, &str)> {
    let (head, content) = text.split_once("\r\n\r\n")?;
    let (name, _) = head.split_once(" name=\"")?.1.split_once('"')?;
    Some((name, content))
}
