use super::monitored_service::MONITORED_SERVICE;
use super::{
    OTHER_CLASS, check_rules, create, delete, described, get, listing, spec, update, wrapped,
};
use crate::platform::call::Call;
use crate::platform::error::{Error, Result};
use crate::platform::fields::one_of;
use crate::platform::kind::{Kind, Refusal};
use crate::platform::list;
use crate::platform::scope::Scope;
use crate::platform::store::{Key, Object};

const GONE: Refusal = Refusal(
    Error::invalid,
    "SLO with identifier {id}, orgIdentifier {org}, and projectIdentifier {project} is not present.",
);

pub(in crate::platform) static SLO: Kind = Kind {
    name: "slo",
    routes: &[
        ("GET /cv/api/slo/v2", list::list),
        (
            "POST /cv/api/account/{account}/org/{org}/project/{project}/slo/v2",
            create,
        ),
        (
            "GET /cv/api/account/{account}/org/{org}/project/{project}/slo/v2/identifier/{id}",
            get,
        ),
        (
            "PUT /cv/api/account/{account}/org/{org}/project/{project}/slo/v2/identifier/{id}",
            update,
        ),
        (
            "DELETE /cv/api/account/{account}/org/{org}/project/{project}/slo/v2/identifier/{id}",
            delete,
        ),
    ],
    listing: listing("offset"),
    fixed: &["type"],
    changed: OTHER_CLASS,
    missing: Refusal(Error::not_found_400, "SLO with identifier {id} not found."),
    missing_on_update: GONE,
    missing_on_delete: GONE,
    duplicate: Refusal(
        Error::duplicate,
        "serviceLevelObjectiveV2 with identifier {id} and orgIdentifier {org} and projectIdentifier {project} is already present",
    ),
    key: |call| {
        let scope = match call.parameter("org") {
            "" => call.scope()?,
            org => Scope::new(Some(org), Some(call.parameter("project")))?,
        };
        Ok(Key::new(call.kind, &scope, call.parameter("id")))
    },
    parse: |call| {
        let optional = ["description", "tags", "notificationRuleRefs"];
        described(call, &["userJourneyRefs", "sloTarget", "spec"], &optional)
    },
    check,
    view: |_, slo| wrapped("serviceLevelObjectiveV2", slo, slo.fields.clone()),
    ..Kind::BASE
};

fn check(call: &Call, slo: &mut Object, _: Option<&Object>) -> Result<()> {
    one_of(
        "sloTarget.type",
        slo.get("sloTarget/type").as_str(),
        &["Rolling", "Calender"],
    )?;
    if one_of("type", slo.get("type").as_str(), &["Simple", "Composite"])? == "Simple" {
        spec::keep_only(spec::SIMPLE_SLO, slo.fields.get_mut("spec"));
        let service = Key::new(
            &MONITORED_SERVICE,
            &slo.key.scope,
            slo.text("spec/monitoredServiceRef"),
        );
        call.find(&service)
            .ok_or_else(|| MONITORED_SERVICE.missing.of(&service))?;
    }
    check_rules(call, slo, "ServiceLevelObjective")
}
