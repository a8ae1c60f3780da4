//! From a call to its request, addressed in the way that its service wants.

use harness_transport::{Method, Request};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::call::AnyCall;
use crate::failure::verdict_in_words;
use crate::operation::{Content, Parameter, Place};
use crate::paging::Page;
use crate::service::Errors;
use crate::{Error, ErrorKind};

/// Ends a reference such as `ACCOUNT/ORG/name`, whose slashes are part of the path.
const END_OF_REFERENCE: &str = "+";
const ENCODED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

impl AnyCall {
    pub(crate) fn request(&self, page: Option<Page>) -> Result<Request, Error> {
        let (operation, account) = (self.operation, &self.client.platform.0);
        let scope = self.client.scope.names(operation.level)?;
        let mut request = self.at_path(&operation.path_at(scope.len()))?;

        let address = [account.id.as_str()].into_iter().chain(scope);
        for (names, value) in operation.address_names().iter().zip(address) {
            request = (names.split(' ')).fold(request, |it, name| with(it, name, value));
        }
        for (name, field) in operation.git {
            request =
                (field(&self.client.git).iter()).fold(request, |it, value| with(it, name, value));
        }
        if operation.routing_id {
            request = request.query("routingId", &account.id);
        }
        for parameter in operation.parameters {
            for value in self.values_of(parameter)? {
                request = match parameter.place {
                    Place::Path => request,
                    Place::Query => request.query(parameter.name, value),
                    Place::Header => request.header(parameter.name, value),
                };
            }
        }
        let paging = page.map(|page| page.parameters(operation));
        let (in_body, in_query) = match operation.pages_in_body() {
            true => (paging.unwrap_or_default(), Vec::new()),
            false => (Vec::new(), paging.unwrap_or_default()),
        };
        for (name, number) in in_query {
            request = request.query(name, number.to_string());
        }
        request = self.with_body(request, &in_body)?;

        request = match operation.content {
            Content::File("*/*") => request,
            Content::File(media_type) => request.header("Accept", media_type),
            _ if self.body.is_upload() => request,
            _ => request.header("Accept", "application/json"),
        };
        if operation.read_only {
            request = request.read_only();
        }
        if operation.service.errors == Errors::Worded {
            request = request.final_if(move |reply| verdict_in_words(operation, reply).is_some());
        }
        if operation.secret_reply {
            request = request.secret_reply();
        }
        Ok(request.credential("x-api-key", &account.key))
    }

    fn values_of(&self, parameter: &Parameter) -> Result<Vec<&str>, Error> {
        let values = match parameter.constant {
            Some(constant) => vec![constant],
            None => self.values(parameter.argument),
        };
        match parameter.required && values.is_empty() {
            true => Err(refusal(format!("Give `{}`.", parameter.argument))),
            false => Ok(values),
        }
    }

    fn at_path(&self, path: &str) -> Result<Request, Error> {
        let method = Method::from_bytes(self.operation.method.as_bytes()).unwrap_or_default();
        let (path, end) = match path.rsplit_once('/') {
            Some((start, end @ ("" | END_OF_REFERENCE))) => (start, Some(end)),
            _ => (path, None),
        };
        let segments = path.split('/').skip(1).map(|segment| self.fill(segment));
        let segments = segments.collect::<Result<Vec<_>, _>>()?;
        let Some(end) = end else {
            return Ok(Request::to(method, &segments));
        };
        let mut path = String::new();
        for name in segments.iter().flat_map(|name| name.split('/')) {
            refuse_dots(name, "no part of a reference can")?;
            path.extend(utf8_percent_encode(name, ENCODED).chain(["/"]));
        }
        Ok(Request::new(method, &(path + end)))
    }

    /// A segment of the path, or the argument that it stands for.
    fn fill<'a>(&'a self, segment: &'a str) -> Result<&'a str, Error> {
        let Some(name) = segment
            .strip_prefix('{')
            .and_then(|it| it.strip_suffix('}'))
        else {
            return Ok(segment);
        };
        let mut parameters = self.operation.parameters.iter();
        let values = match parameters.find(|it| it.place == Place::Path && it.name == name) {
            Some(parameter) => self.values_of(parameter)?,
            None => self.values(name),
        };
        let value = values.first().copied().unwrap_or_default();
        refuse_dots(value, "an identifier cannot").map(|()| value)
    }
}

/// A name with a hyphen is that of a header.
fn with(request: Request, name: &str, value: &str) -> Request {
    match name.contains('-') {
        true => request.header(name, value),
        false => request.query(name, value),
    }
}

/// Any of these would change the route.
fn refuse_dots(name: &str, subject: &str) -> Result<(), Error> {
    match ["", ".", ".."].contains(&name) {
        true => Err(refusal(format!(
            "The request was not sent: {subject} be empty, \".\" or \"..\""
        ))),
        false => Ok(()),
    }
}

pub(crate) fn refusal(message: String) -> Error {
    Error::new(ErrorKind::Refused, message)
}
