//! What a plan can tell of roles and members, before a replacement deletes the old object.

use std::collections::HashSet;

use harness_platform_api::{Parse, Platform, Scope};
use provider_core::{DocumentExt, Preflight, Result, Secret, Value, nearest, scrub};

use super::parts::{LEVELS, level};
use super::user_group::Member;
use crate::common::wrapped;
use crate::to;

/// The length of the ids that Harness gives users.
const USER_ID_LENGTH: usize = 22;

/// How many addresses go into one request.
const ADDRESSES_AT_ONCE: usize = 100;

pub fn scope_levels(plan: &Preflight<'_>, levels: &[String]) {
    let is_level = |text: &str| LEVELS.iter().any(|it| it.eq_ignore_ascii_case(text));
    for stray in levels.iter().filter(|it| !it.is_empty() && !is_level(it)) {
        let detail = format!(
            "A level is `account`, `organization` or `project`, not `{}`.{}",
            scrub(stray),
            suggestion(stray, LEVELS)
        );
        plan.refuse("allowed_scope_levels", "Unknown scope level", &detail);
    }
}

/// Harness gives a resource group its own level, whatever is asked.
pub fn ignored_levels(plan: &Preflight<'_>, scope: &Scope) {
    let own = level(scope);
    let is_ignored = |it: &&String| match is_scope_known(plan) {
        true => *it != own,
        false => !LEVELS.contains(&it.as_str()),
    };
    let added = added(plan, "allowed_scope_levels");
    let ignored = added.iter().filter(is_ignored);
    let ignored = Vec::from_iter(ignored.map(|it| format!("`{}`", scrub(it))));
    if !ignored.is_empty() {
        let detail = format!(
            "Harness ignores {}. A resource group always has its own level alone: `account`, \
             `organization` or `project`. Leave the argument out.",
            ignored.join(" and ")
        );
        plan.warn("allowed_scope_levels", "Ignored scope level", &detail);
    }
}

/// Harness gives a role only to a user of the assignment's own scope.
pub async fn user(plan: &Preflight<'_>, scope: &Scope, id: &str) {
    let is_in_scope = match is_scope_known(plan) {
        true => is_user(plan, scope, id).await,
        false => None,
    };
    if is_in_scope == Some(true) {
        return;
    }
    let is_in_account = is_user(plan, &Scope::ACCOUNT, id).await;
    // Whoever creates a scope becomes a user of it.
    let may_join = [&to::ORGANIZATION, &to::PROJECT].map(|it| plan.changes_any(it));
    let place = match (is_in_account, is_in_scope) {
        (Some(false), _) => "account",
        (_, Some(false)) if !may_join.contains(&true) => level(scope),
        _ => return,
    };
    let fact = format!("No user of the {place} has the id `{}`.", scrub(id));
    let is_within_id = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    let may_be_an_id = id.len() == USER_ID_LENGTH && id.chars().all(is_within_id);
    if is_in_account == Some(false) && !may_be_an_id {
        let detail = format!("{fact} The `identifier` of a `harness_user` is such an id.");
        plan.refuse("principal", "Unknown user", &detail);
    } else if !plan.changes_any(&to::USER) {
        let detail = format!(
            "{fact} Harness will refuse the assignment.\n\nIf this configuration adds them, refer \
             to that `harness_user` or name it in `depends_on`."
        );
        plan.warn("principal", "Unknown user", &detail);
    }
}

/// `None` if that cannot be told.
async fn is_user(plan: &Preflight<'_>, scope: &Scope, id: &str) -> Option<bool> {
    let api = plan.api::<Platform>()?.at(scope);
    let filter = wrapped("identifiers", vec![id]);
    let find = async {
        let users = api.list_users().body(&filter).await?;
        let users = users.parse::<Vec<Member>>()?;
        Ok(users
            .iter()
            .filter_map(Member::id)
            .map(str::to_owned)
            .collect())
    };
    let question = format!("user {id} {:?} {:?}", scope.org, scope.project);
    let found = plan.ask_once(question, find).await?;
    Some(found.iter().any(|it| it == id))
}

/// Harness holds a role's permissions against the list that it gives for the role's level.
pub async fn permissions(plan: &Preflight<'_>, scope: &Scope, levels: &[String]) {
    let Some(api) = plan.api::<Platform>() else {
        return;
    };
    let (own_level, added) = (level(scope), added(plan, "permissions"));
    let is_for_own_level = levels.is_empty() || levels.iter().any(|it| it == own_level);
    let is_known = is_scope_known(plan) && plan.is_known("allowed_scope_levels");
    if added.is_empty() || !is_known || !is_for_own_level {
        return;
    }
    let list = async {
        let listed = api.at(scope).list_permissions().await?;
        let identifiers = listed.iter().filter_map(|it| it.text_at("identifier"));
        Ok(identifiers.map(str::to_owned).collect())
    };
    let known = plan.ask_once(format!("permissions {own_level}"), list);
    let Some(known) = known.await.filter(|known| !known.is_empty()) else {
        return;
    };
    let unknown = added.iter().filter(|it| !known.contains(it));
    let line = |name: &String| {
        let advice = suggestion(name, known.iter().map(String::as_str));
        let name = scrub(name);
        format!("The account has no permission `{name}` at the {own_level} level.{advice}")
    };
    let lines: Vec<_> = unknown.map(line).collect();
    if !lines.is_empty() {
        let detail = lines.join("\n") + "\n\nThe data source `harness_permissions` lists them.";
        plan.refuse("permissions", "Unknown permission", &detail);
    }
}

/// Names each new address in `argument` that is not a user's of the scope. `outcome` says what
/// Harness does about them.
pub async fn members(
    plan: &Preflight<'_>,
    scope: &Scope,
    argument: &'static str,
    outcome: &str,
) -> Result<()> {
    let Some(api) = plan.api::<Platform>().filter(|_| is_scope_known(plan)) else {
        return Ok(());
    };
    let added = added(plan, argument);
    // A given secret must be known in lower case too, before it is in a request.
    for secret in added.iter().filter(|it| scrub(it) != **it) {
        Secret::new(stored(secret));
    }
    let mut strangers: Vec<_> = added.iter().map(|it| stored(it)).collect();
    if !strangers.is_empty() {
        let planned = plan.planned_so_far(&to::USER);
        strangers.retain(|address| !planned.iter().any(|user| may_be(user, scope, address)));
    }
    for some in strangers.clone().chunks(ADDRESSES_AT_ONCE) {
        let (filter, api) = (wrapped("emails", some), api.at(scope));
        let users = plan.ask(async { Ok(api.list_users().body(&filter).await?) });
        for user in users.await?.parse::<Vec<Member>>()? {
            let address = user.email.as_deref().map(stored);
            strangers.retain(|it| Some(it) != address.as_ref());
        }
    }
    if !strangers.is_empty() {
        let detail = format!(
            "These are not users of the {}, {outcome}:\n  {}\n\nAdd them with `harness_user`. \
             Someone who is invited must accept first.",
            level(scope),
            scrub(&strangers.join("\n  "))
        );
        plan.warn(argument, "Unknown member", &detail);
    }
    Ok(())
}

/// An address as Harness stores it.
fn stored(address: &str) -> String {
    address.trim().to_lowercase()
}

/// Whether a planned `harness_user` is, or may turn out to be, this one.
fn may_be(user: &Value, scope: &Scope, address: &str) -> bool {
    let is = |name, expected: &Option<String>| {
        user.get(name).is_unknown() || user.get(name).text() == expected.as_deref().unwrap_or("")
    };
    let email = user.get("email");
    (email.is_unknown() || stored(email.text()) == address)
        && is("org_id", &scope.org)
        && is("project_id", &scope.project)
}

fn is_scope_known(plan: &Preflight<'_>) -> bool {
    plan.is_known("org_id") && plan.is_known("project_id")
}

/// The known texts of an argument, or of its items, that the object does not have yet.
fn added(plan: &Preflight<'_>, argument: &str) -> Vec<String> {
    fn texts(value: &Value) -> impl Iterator<Item = &str> {
        let all = [value].into_iter().chain(value.items()).map(Value::text);
        all.filter(|text| !text.is_empty())
    }
    let held: HashSet<_> = texts(plan.prior(argument)).collect();
    let new = texts(plan.config(argument)).filter(|text| !held.contains(text));
    new.map(str::to_owned).collect()
}

fn suggestion<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    let question = |name| format!(" Did you mean `{}`?", scrub(name));
    nearest(written, names).map(question).unwrap_or_default()
}
