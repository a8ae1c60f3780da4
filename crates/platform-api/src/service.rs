//! The services behind Harness's gateway. Each may be reachable while another is not.

use crate::operation::Operation;

/// A service whose replies are bare, so that a gateway's can be taken for them.
///
/// All others put every reply in an envelope, and nothing without one is believed.
pub(crate) struct Service {
    /// How its paths start.
    starts: &'static [&'static str],
    /// The operation that shows whether it answers. Any parameter in its path is the account.
    pub list: &'static str,
    /// What that list needs beyond the scope.
    pub query: &'static [(&'static str, &'static str)],
    pub dialect: Dialect,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// An error has a status and a message, and no more.
    Plain,
    /// An error has a `name` and a `fault`.
    Goa,
    /// An error has a gRPC code. What is empty is left out, so `{}` is a reply like any other.
    Grpc,
    /// An error has the codes and the words of the enveloped services.
    V1,
}

const fn service(dialect: Dialect, starts: &'static [&str], list: &'static str) -> Service {
    Service {
        starts,
        list,
        query: &[],
        dialect,
    }
}

/// The first that fits a path serves it.
#[rustfmt::skip]
static SERVICES: &[Service] = {
    use Dialect::*;
    &[
        service(Plain, &["/cf/"], "list_flags"),
        service(Plain, &["/code/"], "list_repos"),
        service(Plain, &["/dashboard/"], "list_dashboard_folders"),
        service(Plain, &["/har/"], "list_registries"),
        service(Plain, &["/lw/"], "list_stopping_rules"),
        service(Plain, &["/v1/dbschema"], "list_db_schemas"),
        Service {
            query: &[("kind", "component"), ("scopes", "account")],
            ..service(Plain, &["/v1/entities", "/v1/idp-", "/po/"], "list_entities")
        },
        service(Goa, &["/iacm/", "/provider/"], "list_variable_sets"),
        service(Goa, &["/pm/"], "list_policies"),
        Service {
            query: &[("pageIndex", "0"), ("pageSize", "1"), ("type", "AGENT_TYPE_UNSET")],
            ..service(Grpc, &["/gitops/"], "list_gitops_agents")
        },
        service(V1, &["/v1/pipelines", "/v1/input-sets"], "list_pipelines"),
        service(V1, &["/v1/templates"], "list_templates"),
        service(V1, &["/v1/notification-", "/v1/default-notification-"], "list_notification_channels"),
        service(V1, &["/v1/ip-allowlist"], "list_ip_allowlists"),
        service(V1, &["/v1/"], "list_gitx_webhooks"),
    ]
};

impl Operation {
    /// `None` if its replies have an envelope.
    pub fn bare_service(&self) -> Option<&'static Service> {
        let serves = |start: &&str| self.path.starts_with(start);
        (SERVICES.iter()).find(|service| service.starts.iter().any(serves))
    }

    pub fn speaks(&self, dialect: Dialect) -> bool {
        (self.bare_service()).is_some_and(|service| service.dialect == dialect)
    }
}
