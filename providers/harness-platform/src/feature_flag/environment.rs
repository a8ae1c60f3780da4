//! What a flag serves in one environment.

use super::TARGETS;
use crate::common::*;

#[derive(Block)]
pub struct Environment {
    /// The environment.
    #[tf(read_at = "environment")]
    pub identifier: String,
    /// Whether the flag is `on` or `off` there.
    #[tf(server_default)]
    state: Option<String>,
    /// The variation served there while the flag is on, in place of the flag's own default.
    #[tf(server_default, read_at = "defaultServe.variation")]
    default_on_variation: Option<String>,
    /// The variation served there while the flag is off, in place of the flag's own default.
    #[tf(server_default, read_at = "offVariation")]
    default_off_variation: Option<String>,
    /// Targets that get a variation of their own. Without this, the rules in Harness stay.
    #[tf(server_default, at = "rules", read_at = "variationMap", with = TARGET_RULES)]
    add_target_rule: Unordered<TargetRule>,
}

#[derive(Block)]
struct TargetRule {
    /// The variation that they get.
    variation: Option<String>,
    /// The targets' identifiers.
    #[tf(always, with = TARGETS)]
    targets: Unordered<String>,
}

/// A reply's entries for target groups alone are no rules of this kind.
const TARGET_RULES: Codec = Codec {
    encode: |json| match json {
        Json::Array(rules) if rules.is_empty() => Ok(Json::Null),
        rules => Ok(rules),
    },
    decode: |json| {
        let has = |rule: &Json, key| rule.get(key).and_then(|list| list.get(0)).is_some();
        let mut json = json.clone();
        if let Json::Array(rules) = &mut json {
            rules.retain(|rule| has(rule, "targets") || !has(rule, "targetSegments"));
        }
        Ok(json)
    },
};
