//! The options of a field that cannot stand together, or cannot stand alone.

use darling::Error;
use syn::punctuated::Punctuated;
use syn::{Data, DeriveInput, Ident, Meta, Token};

type Options = &'static [&'static str];

/// A field takes at most one option of each group.
const EXCLUSIVE: &[(Options, &str)] = &[
    (
        &[
            "required",
            "optional",
            "default",
            "default_empty",
            "scope",
            "nullable_scope",
            "server_default",
            "unstored_server_default",
            "set_by_server",
            "account",
            "computed",
        ],
        "each says who sets the field",
    ),
    (
        &["key", "replace", "replace_when", "local", "no_effect"],
        "each says what a change does",
    ),
    (&["at", "inline"], "each gives the field's path"),
    (
        &["resource_only", "data_source_only"],
        "the field would exist nowhere",
    ),
    (
        &["key", "lookup", "resource_only"],
        "each says what the field is in the data source",
    ),
    (
        &["shared", "never_removed", "removed_if_written"],
        "each says when a block is removed",
    ),
];

const READ_ONLY: Options = &["computed", "set_by_server", "account"];
const STATE_ONLY: Options = &["local", "no_effect"];
const REPLACING: Options = &["key", "replace", "replace_when"];
const NOT_FROM_CONFIG: Options = &[
    "derived",
    "server_default",
    "unstored_server_default",
    "set_by_server",
    "computed",
];

/// No option on the left goes with any on the right.
const CONTRADICTIONS: &[(Options, Options, &str)] = &[
    (
        &["derived"],
        &[
            "required",
            "default",
            "default_empty",
            "server_default",
            "unstored_server_default",
            "set_by_server",
            "account",
            "no_effect",
        ],
        "a derived field takes its value from its function when it is omitted",
    ),
    (
        &["suppress_diff"],
        &["key", "replace", "replace_when", "local"],
        "a change cannot both count and not count",
    ),
    (READ_ONLY, REPLACING, "only the server changes the value"),
    (READ_ONLY, STATE_ONLY, "the value comes from the server"),
    (
        READ_ONLY,
        &["always", "omit_unchanged"],
        "the field is never sent",
    ),
    (
        READ_ONLY,
        &["read_at"],
        "the field has one path only, so give it with `at`",
    ),
    (
        &["set_by_server", "account"],
        &["unread"],
        "the value comes from the server",
    ),
    (
        &["computed"],
        &["suppress_diff", "requires", "warning", "env"],
        "no configuration can set a computed field",
    ),
    (
        STATE_ONLY,
        &["at", "inline", "always", "omit_unchanged", "when"],
        "the field is never sent",
    ),
    (&["unsent"], &["always"], "the field is never sent"),
    (
        &["always"],
        &["omit_unchanged"],
        "the field cannot be both sent and left out",
    ),
    (
        &["unread"],
        &["read_at", "kept", "reprinted", "unless"],
        "the field is never read",
    ),
    (
        &["shared"],
        &["atomic"],
        "the field cannot manage both its own blocks alone and everything",
    ),
];

/// Each option on the left includes all on the right, so that an intent has one spelling.
const IMPLICATIONS: &[(Options, Options)] = &[
    (&["key"], &["replace"]),
    (READ_ONLY, &["unsent"]),
    (STATE_ONLY, &["unsent", "unread", "kept"]),
    (&["no_effect"], &["local", "no_default_tags"]),
    (
        &["set_by_server", "account"],
        &["server_default", "suppress_diff"],
    ),
    (&["account"], &["set_by_server"]),
];

/// The option on the left does nothing without one of those on the right.
const PREREQUISITES: &[(&str, Options)] = &[
    ("changes_when", &["follows", "volatile"]),
    ("follows", NOT_FROM_CONFIG),
    ("volatile", NOT_FROM_CONFIG),
];

/// Gives an error for each option at fault.
pub fn check(input: &DeriveInput) -> darling::Result<()> {
    let mut errors = Error::accumulator();
    if let Data::Struct(data) = &input.data {
        for field in &data.fields {
            let options = errors.handle(options_of(field)).unwrap_or_default();
            for (option, message) in mistakes(&options) {
                errors.push(Error::custom(message).with_span(option));
            }
        }
    }
    errors.finish()
}

fn options_of(field: &syn::Field) -> darling::Result<Vec<Ident>> {
    let mut options = Vec::new();
    for attribute in field.attrs.iter().filter(|it| it.path().is_ident("tf")) {
        let list = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)?;
        options.extend(list.iter().filter_map(|it| it.path().get_ident().cloned()));
    }
    Ok(options)
}

fn mistakes(options: &[Ident]) -> Vec<(&Ident, String)> {
    let has = |name: &&str| options.iter().any(|option| option == name);
    if has(&"flatten") {
        let dropped = options.iter().filter(|it| *it != "flatten" && *it != "at");
        let message =
            |option| format!("`flatten` takes only `at`: put `{option}` on a field of the part");
        return dropped.map(|option| (option, message(option))).collect();
    }
    let mistake = |(position, option): (usize, &Ident)| {
        let mut earlier = options.iter().take(position);
        (earlier.find_map(|other| conflict(&other.to_string(), &option.to_string()))).or_else(
            || {
                let (_, needed) = PREREQUISITES.iter().find(|(name, _)| option == name)?;
                let names = needed.join("`, `");
                (!needed.iter().any(has)).then(|| format!("`{option}` needs one of `{names}`"))
            },
        )
    };
    let numbered = options.iter().enumerate();
    (numbered.filter_map(|it| Some((it.1, mistake(it)?)))).collect()
}

/// Why two options cannot stand together, in the same words whichever comes first.
fn conflict(one: &str, other: &str) -> Option<String> {
    let matched = |left: Options, right: Options| {
        let mut orders = [(one, other), (other, one)].into_iter();
        orders.find(|(a, b)| a != b && left.contains(a) && right.contains(b))
    };
    let implied = IMPLICATIONS.iter().find_map(|(left, right)| {
        let (whole, part) = matched(left, right)?;
        Some(format!("`{whole}` includes `{part}`, so remove `{part}`"))
    });
    implied.or_else(|| {
        let exclusive = EXCLUSIVE.iter().map(|&(group, why)| (group, group, why));
        let mut rules = exclusive.chain(CONTRADICTIONS.iter().copied());
        let (.., why) = rules.find(|(left, right, _)| matched(left, right).is_some())?;
        let (first, second) = (one.min(other), one.max(other));
        Some(format!("`{first}` contradicts `{second}`: {why}"))
    })
}
