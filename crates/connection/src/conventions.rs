//! The names that mean the same throughout both providers.

use provider_core::Conventions;

pub const CONVENTIONS: Conventions = Conventions {
    id: "{identifier}",
    identifier: "identifier",
    display_name: "name",
    force_delete: "force_delete",
    public_keys: &["identifier", "name", "type"],
    default_tags: "default_tags",
    default_tags_in_yaml: "default_tags_in_yaml",
    gather_reads: "gather_reads",
    plan_checks: "plan_checks",
    force_delete_all: "force_delete_non_empty",
};
