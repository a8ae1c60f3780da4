//! What a flag serves in one environment.

use provider_core::{Block, Codec, Json, Unordered, codec};

use super::TARGETS;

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
    /// Targets that get a variation of their own. Removing the last block removes its rule. While
    /// there is none, rules that are set in Harness stay.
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

const TARGET_RULES: Codec = Codec {
    encode: |json| match json {
        Json::Array(rules) if rules.is_empty() => Ok(Json::Null),
        rules => Ok(rules),
    },
    decode: codec::unchanged,
};

impl Environment {
    /// Whether `prior` is this environment with rules, of which none is left.
    pub fn drops_rules_of(&self, prior: &Self) -> bool {
        self.identifier == prior.identifier
            && self.add_target_rule.is_empty()
            && !prior.add_target_rule.is_empty()
    }

    /// A reply's entries for target groups alone are no rules of this kind. The Go provider reads
    /// each as a rule with no targets, so one that the state has in that form stays.
    pub fn with_target_rules(&self, mut properties: Json) -> Json {
        let has = |rule: &Json, key| rule.get(key).and_then(|list| list.get(0)).is_some();
        let is_in_state = |rule: &Json| {
            let variation = rule.get("variation").and_then(Json::as_str);
            (self.add_target_rule.iter())
                .any(|prior| prior.targets.is_empty() && prior.variation.as_deref() == variation)
        };
        if let Some(Json::Array(rules)) = properties.get_mut("variationMap") {
            rules.retain(|rule| {
                has(rule, "targets") || !has(rule, "targetSegments") || is_in_state(rule)
            });
        }
        properties
    }
}
