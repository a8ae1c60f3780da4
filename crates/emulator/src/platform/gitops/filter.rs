//! Saved filters for the list of applications.

use super::super::fields::one_of;
use super::super::list;
use super::*;

pub(in super::super) static FILTER: Kind = Kind {
    name: "gitops_filter",
    routes: &[
        ("GET /gitops/api/filters", list::list),
        ("POST /gitops/api/filters", create),
        ("PUT /gitops/api/filters", crud::update),
        ("GET /gitops/api/filters/{id}", crud::get),
        ("DELETE /gitops/api/filters/{id}", |call| {
            crud::remove(call, &call.key()?)?;
            call.ok(true.into())
        }),
    ],
    parse: |call| {
        let body: Value = call.body()?;
        needed(&body, "name")?;
        one_of(
            "filterType",
            at(&body, "filterType").as_str(),
            &["APPLICATION"],
        )?;
        let key = Key::new(call.kind, &scope_in(&body)?, needed(&body, "identifier")?);
        Ok(Object::new(key, json!({"filterVisibility": "EveryOne"})).with(body))
    },
    key: Kind::BASE.key,
    view: Kind::BASE.view,
    ..SERVICE
};
