//! The services behind Harness's gateway, and the conventions of each.

use crate::Client;
use crate::call::AnyCall;

/// What holds for all the operations of one service.
pub(crate) struct Service {
    /// How its paths start.
    prefixes: &'static [&'static str],
    /// Its names for the account, the organization and the project, as far as it takes them. A name
    /// with a hyphen is a header, and any other is in the query. A value that goes under two names
    /// has a space between them.
    pub address: &'static [&'static str],
    /// The start of a path after which it takes `/orgs/ORG/projects/PROJECT`.
    pub scope_in_path_after: Option<&'static str>,
    /// Whether its objects have `orgIdentifier` and `projectIdentifier`. If not, the client takes
    /// those out of a body, and puts them in the items of a list.
    pub scope_in_objects: bool,
    /// The keys by which an item tells that it is of another scope, if its lists have such items.
    pub other_scope_keys: Option<[&'static str; 2]>,
    /// Where its objects have their time of creation, in milliseconds.
    pub created_at: Option<&'static str>,
    /// The empty values that are left out of a body.
    pub omits: Empties,
    /// Whether a reply has nothing where a list is empty.
    pub omits_empty_lists: bool,
    pub paging: Paging,
    pub envelope: Envelope,
    pub errors: Errors,
    /// A list that shows whether the service answers, where a gateway's reply can be taken for its
    /// own. Without one, no reply is believed that lacks the envelope.
    pub probe: Option<fn(&Client) -> AnyCall>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Empties {
    Nothing,
    Nulls,
    NullsAndEmptyLists,
}

pub(crate) struct Paging {
    /// The number of the first page.
    pub first: usize,
    /// Whether a list that has a body takes the page there.
    pub in_body: bool,
    /// The JSON pointer to the number of pages. Failing that, headers may tell.
    pub page_count: &'static str,
    /// The JSON pointer to the number of items, if an empty list may claim a page.
    pub item_count: Option<&'static str>,
    /// Whether its lists go by an offset or a marker instead, as their parameters say.
    pub by_offset: bool,
}

/// How a reply shows that the service sent it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Envelope {
    /// It has a correlation id, or `status` and `data`, if it has an envelope at all.
    Standard,
    /// The same, or `status` alone.
    Status,
    /// It has `success`, which is false for a failure under any status, or `response`, which is
    /// null for an object that is gone.
    SuccessFlag,
}

/// What an error has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Errors {
    /// Harness's codes and words.
    Coded,
    /// A status and a message, and no more.
    Plain,
    /// A `name` and a `fault`.
    Goa,
    /// A gRPC code. What is empty is left out, so `{}` is a reply like any other.
    Grpc,
    /// A `description`, whose words alone tell a refusal from a fault, as both have status 500.
    /// The reply to a delete may be `{}`.
    Worded,
}

const PAGING: Paging = Paging {
    first: 0,
    in_body: false,
    page_count: "/data/totalPages",
    item_count: None,
    by_offset: false,
};

/// The Java services, such as `/ng` and `/pipeline`. The others differ from this.
const NEXT_GEN: Service = Service {
    prefixes: &[],
    address: &["accountIdentifier", "orgIdentifier", "projectIdentifier"],
    scope_in_path_after: None,
    scope_in_objects: true,
    other_scope_keys: None,
    created_at: Some("createdAt"),
    omits: Empties::Nothing,
    omits_empty_lists: false,
    paging: PAGING,
    envelope: Envelope::Standard,
    errors: Errors::Coded,
    probe: None,
};

/// The newer API of the same services.
const V1: Service = Service {
    address: &["Harness-Account"],
    scope_in_path_after: Some("/v1"),
    scope_in_objects: false,
    created_at: Some("created"),
    ..NEXT_GEN
};

const REGISTRIES: Service = Service {
    paging: Paging {
        page_count: "/data/pageCount",
        ..PAGING
    },
    envelope: Envelope::Status,
    errors: Errors::Plain,
    probe: Some(|api| api.list_registries().space(api.account_id()).into()),
    ..NEXT_GEN
};

const IACM: Service = Service {
    created_at: None,
    omits_empty_lists: true,
    paging: Paging { first: 1, ..PAGING },
    errors: Errors::Goa,
    probe: Some(|api| api.list_variable_sets().into()),
    ..V1
};

/// The first that fits a path serves it.
const SERVICES: &[Service] = &[
    Service {
        prefixes: &["/authz/"],
        scope_in_objects: false,
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/ccm/api/governance/"],
        created_at: None,
        omits_empty_lists: true,
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/cf/"],
        scope_in_objects: false,
        paging: Paging {
            page_count: "/pageCount",
            item_count: Some("/itemCount"),
            ..PAGING
        },
        errors: Errors::Plain,
        probe: Some(|api| api.list_flags().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/chaos/manager/api/"],
        address: &[
            "accountIdentifier",
            "organizationIdentifier",
            "projectIdentifier",
        ],
        scope_in_objects: false,
        created_at: None,
        omits: Empties::Nulls,
        omits_empty_lists: true,
        paging: Paging {
            page_count: "/pagination/totalPages",
            ..PAGING
        },
        errors: Errors::Worded,
        probe: Some(|api| api.list_chaos_hubs_v2().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/code/"],
        scope_in_objects: false,
        created_at: Some("created"),
        paging: Paging { first: 1, ..PAGING },
        errors: Errors::Plain,
        probe: Some(|api| api.list_repos().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/cv/api/account/"],
        address: &["Harness-Account"],
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/cv/"],
        address: &[
            "Harness-Account accountId",
            "orgIdentifier",
            "projectIdentifier",
        ],
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/dashboard/"],
        address: &["accountId"],
        created_at: None,
        errors: Errors::Plain,
        probe: Some(|api| api.list_dashboard_folders().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/fme/"],
        address: &[],
        scope_in_objects: false,
        created_at: None,
        paging: Paging {
            by_offset: true,
            ..PAGING
        },
        errors: Errors::Plain,
        probe: Some(|api| api.list_fme_workspaces().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/gitops/"],
        other_scope_keys: Some(["orgIdentifier", "projectIdentifier"]),
        created_at: None,
        omits: Empties::NullsAndEmptyLists,
        omits_empty_lists: true,
        paging: Paging {
            in_body: true,
            page_count: "/totalPages",
            ..PAGING
        },
        errors: Errors::Grpc,
        probe: Some(|api| api.list_gitops_agents().into()),
        ..NEXT_GEN
    },
    // Version 1 takes the account and the scope as a reference, `ACCOUNT/ORG/PROJECT`.
    Service {
        prefixes: &["/har/api/v1/"],
        address: &[],
        ..REGISTRIES
    },
    Service {
        prefixes: &["/har/"],
        address: &["account_identifier", "org_identifier", "project_identifier"],
        other_scope_keys: Some(["orgIdentifier", "projectIdentifier"]),
        ..REGISTRIES
    },
    Service {
        prefixes: &["/iacm/"],
        scope_in_path_after: Some("/iacm/api"),
        other_scope_keys: Some(["org", "project"]),
        ..IACM
    },
    Service {
        prefixes: &["/provider/"],
        address: &[],
        scope_in_path_after: None,
        ..IACM
    },
    Service {
        prefixes: &["/lw/"],
        created_at: None,
        omits_empty_lists: true,
        paging: Paging {
            first: 1,
            in_body: true,
            page_count: "/response/pages",
            ..PAGING
        },
        envelope: Envelope::SuccessFlag,
        errors: Errors::Plain,
        probe: Some(|api| api.list_stopping_rules().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/pm/"],
        scope_in_objects: false,
        created_at: Some("created"),
        errors: Errors::Goa,
        probe: Some(|api| api.list_policies().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/servicediscovery/"],
        address: &[
            "accountIdentifier",
            "organizationIdentifier",
            "projectIdentifier",
        ],
        scope_in_objects: false,
        other_scope_keys: Some(["organizationIdentifier", "projectIdentifier"]),
        created_at: None,
        omits: Empties::NullsAndEmptyLists,
        omits_empty_lists: true,
        paging: Paging {
            page_count: "/page/totalPages",
            ..PAGING
        },
        errors: Errors::Worded,
        probe: Some(|api| api.list_discovery_agents().into()),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/v1/dbschema"],
        created_at: None,
        errors: Errors::Plain,
        probe: Some(|api| api.list_db_schemas().into()),
        ..V1
    },
    Service {
        prefixes: &["/v1/entities", "/v1/idp-", "/po/"],
        address: &["Harness-Account", "orgIdentifier", "projectIdentifier"],
        created_at: None,
        errors: Errors::Plain,
        probe: Some(|api| {
            api.list_entities()
                .kind("component")
                .place("account")
                .into()
        }),
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/v1/pipelines", "/v1/input-sets"],
        omits: Empties::Nulls,
        probe: Some(|api| api.list_pipelines().into()),
        ..V1
    },
    Service {
        prefixes: &["/v1/templates"],
        created_at: None,
        omits: Empties::Nulls,
        probe: Some(|api| api.list_templates().into()),
        ..V1
    },
    Service {
        prefixes: &["/template/api/templates/"],
        omits: Empties::Nulls,
        ..NEXT_GEN
    },
    Service {
        prefixes: &["/v1/notification-", "/v1/default-notification-"],
        created_at: None,
        probe: Some(|api| api.list_notification_channels().into()),
        ..V1
    },
    Service {
        prefixes: &["/v1/ip-allowlist"],
        probe: Some(|api| api.list_ip_allowlists().into()),
        ..V1
    },
    Service {
        prefixes: &["/v1/"],
        created_at: None,
        probe: Some(|api| api.list_gitx_webhooks().into()),
        ..V1
    },
];

impl Service {
    /// The service of the operation at `path`.
    pub const fn of(path: &str) -> &'static Self {
        let mut services = SERVICES;
        while let [service, others @ ..] = services {
            let mut prefixes = service.prefixes;
            while let [prefix, others @ ..] = prefixes {
                if let Some((start, _)) = path.split_at_checked(prefix.len())
                    && start.eq_ignore_ascii_case(prefix)
                {
                    return service;
                }
                prefixes = others;
            }
            services = others;
        }
        &NEXT_GEN
    }
}
