//! What is real although no OpenAPI file describes it, with one file for each family of types.
//!
//! Add an entry only for something that you have read in its source.

mod access;
mod chaos;
mod chaos_templates;
mod code;
mod connector;
mod cost;
mod dashboard;
mod db;
mod delivery;
mod execution;
mod fme;
mod gitops;
mod har;
mod iacm;
mod idp;
mod pipeline;
mod reliability;
mod secret;
mod setting;

pub const ALL: &[&[Exception]] = &[
    access::EXCEPTIONS,
    chaos::EXCEPTIONS,
    chaos_templates::EXCEPTIONS,
    code::EXCEPTIONS,
    connector::EXCEPTIONS,
    cost::EXCEPTIONS,
    db::EXCEPTIONS,
    dashboard::EXCEPTIONS,
    delivery::EXCEPTIONS,
    execution::EXCEPTIONS,
    fme::EXCEPTIONS,
    gitops::EXCEPTIONS,
    har::EXCEPTIONS,
    iacm::EXCEPTIONS,
    idp::EXCEPTIONS,
    pipeline::EXCEPTIONS,
    reliability::EXCEPTIONS,
    secret::EXCEPTIONS,
    setting::EXCEPTIONS,
];

pub struct Exception {
    pub what: Undescribed,
    /// Where it can be seen.
    pub source: &'static str,
}

type Names = &'static [&'static str];

/// A route is written `METHOD /path`. In it `{scope}` is nothing, an organization or a project.
pub enum Undescribed {
    /// `request` has the dotted paths of the body's fields. The reply is not checked.
    Route {
        route: &'static str,
        parameters: Names,
        request: Names,
    },
    /// A route that is described without its body, which is that of another.
    Body {
        route: &'static str,
        same_as: &'static str,
    },
    /// Query parameters or headers of routes that are described.
    Parameters { routes: Names, names: Names },
    /// Properties that the schemas lack or have with another type. A variant is `spec[Name]`,
    /// and `*` is any property.
    Properties { schemas: Names, names: Names },
}

const fn route(
    route: &'static str,
    parameters: Names,
    request: Names,
    source: &'static str,
) -> Exception {
    Exception {
        what: Undescribed::Route {
            route,
            parameters,
            request,
        },
        source,
    }
}

const fn parameters(routes: Names, names: Names, source: &'static str) -> Exception {
    Exception {
        what: Undescribed::Parameters { routes, names },
        source,
    }
}

const fn properties(schemas: Names, names: Names, source: &'static str) -> Exception {
    Exception {
        what: Undescribed::Properties { schemas, names },
        source,
    }
}
