use super::{Intended, Kind};

pub const INTENDED: &[Intended] = &[
    Intended {
        subject: "data.harness_platform_gitops_repo_cred",
        path: "creds",
        kind: Kind::Stricter,
        reason: "it is a result, of which there is one; the Go provider ignores any that are written",
    },
    Intended {
        subject: "harness_platform_gitops_agent",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider too reads the default `operator`, and plans to remove it",
    },
    Intended {
        subject: "harness_platform_gitops_app_project",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider too reads the agent's `namespace`, and plans to remove it",
    },
    Intended {
        subject: "harness_platform_gitops_filters",
        path: "resource",
        kind: Kind::Swap,
        reason: "the Go provider too reads the default `filter_visibility`, and plans to remove it",
    },
];
