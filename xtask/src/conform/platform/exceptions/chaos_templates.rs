use super::{Exception, Undescribed};

pub const EXCEPTIONS: &[Exception] = &[Exception {
    what: Undescribed::Body {
        route: "PUT /chaos/manager/api/rest/faulttemplates/{identity}",
        same_as: "POST /chaos/manager/api/rest/faulttemplates",
    },
    source: "harness-go-sdk: chaos/api_faulttemplate.go, UpdateFaultTemplate",
}];
