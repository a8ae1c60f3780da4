use super::{Intended, Kind};

const IGNORED_BLOCK: &str = "it is a result here; the Go provider takes the block and ignores it";
const ON_DELEGATE: &str =
    "we read `execute_on_delegate` back when it is omitted, so going back plans one update";
const BOTH_SPELLINGS: &str =
    "we read the login into its older arguments too, so going back plans one update";
const ALIAS: &str =
    "the Go provider sends this flag under a name that Harness ignores, and never settles";

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "data.harness_platform_connector_artifactory",
        path: "identifier",
        kind: Kind::Stricter,
        reason: "the Go provider's look-up fails without it",
    },
    Intended {
        subject: "data.harness_platform_connector_aws",
        path: "manual.access_key_plain_text",
        kind: Kind::Missing,
        reason: "the Go provider never fills it in, and Harness has no such property",
    },
    Intended {
        subject: "data.harness_platform_connector_docker",
        path: "credentials.execute_on_delegate",
        kind: Kind::Missing,
        reason: "the Go provider never fills it in; ours is beside the block, as in the resource",
    },
    Intended {
        subject: "data.harness_platform_connector_rancher",
        path: "bearer_token",
        kind: Kind::OtherSyntax,
        reason: IGNORED_BLOCK,
    },
    Intended {
        subject: "data.harness_platform_connector_rancher",
        path: "bearer_token",
        kind: Kind::Stricter,
        reason: IGNORED_BLOCK,
    },
    Intended {
        subject: "data.harness_platform_connector_rancher",
        path: "bearer_token.*",
        kind: Kind::Missing,
        reason: "the Go provider never fills them in; ours are named as in the resource",
    },
    Intended {
        subject: "harness_platform_connector_aws",
        path: "delegate",
        kind: Kind::Swap,
        reason: ON_DELEGATE,
    },
    Intended {
        subject: "harness_platform_connector_aws",
        path: "irsa",
        kind: Kind::Swap,
        reason: ON_DELEGATE,
    },
    Intended {
        subject: "harness_platform_connector_tas",
        path: "resource",
        kind: Kind::Swap,
        reason: ON_DELEGATE,
    },
    Intended {
        subject: "harness_platform_connector_jdbc",
        path: "resource",
        kind: Kind::Swap,
        reason: BOTH_SPELLINGS,
    },
    Intended {
        subject: "harness_platform_connector_splunk",
        path: "resource",
        kind: Kind::Swap,
        reason: BOTH_SPELLINGS,
    },
    Intended {
        subject: "harness_platform_connector_vault",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider also stores the `access_type` that Harness works out, then plans to clear it",
    },
    Intended {
        subject: "harness_platform_connector_vault",
        path: "agent",
        kind: Kind::Swap,
        reason: ALIAS,
    },
    Intended {
        subject: "harness_platform_connector_vault",
        path: "aws",
        kind: Kind::Swap,
        reason: ALIAS,
    },
];
