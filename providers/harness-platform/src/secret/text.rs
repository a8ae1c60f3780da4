use provider_core::{Choice, Document, DocumentExt, Preflight, Resource, Result, Secret};

use super::SecretEntity;
use super::metadata::Metadata;
use crate::to;

/// A secret string, such as a password or a token. Harness never returns an inline value, so a
/// change made to one outside Terraform is not seen, and an import leaves it empty.
#[derive(Resource)]
#[tf(name = "harness_secret_text", calls = SecretEntity, data_source)]
#[tf(is = "type = SecretText", under = "spec", on_read = Self::drop_masked_value)]
#[tf(preflight = Self::preflight)]
pub struct SecretText {
    #[tf(flatten)]
    secret: SecretEntity,
    /// The connector of the secret manager that stores it, such as `harnessSecretManager`.
    #[tf(replace, refers_to = to::CONNECTOR)]
    secret_manager_identifier: String,
    /// Whether `value` is the secret itself, its path in the secret manager, or the inputs of a
    /// custom secret manager.
    value_type: ValueType,
    /// The secret, or what `value_type` says.
    #[tf(kept, omit_unchanged)]
    value: Option<Secret>,
    /// Settings for an outside secret manager.
    #[tf(merged, lookup)]
    additional_metadata: Vec<Metadata>,
}

#[derive(Choice)]
enum ValueType {
    Inline,
    Reference,
    CustomSecretManagerValues,
}

impl SecretText {
    /// Only a custom secret manager can do without a value. An imported secret has one already.
    async fn preflight(&self, plan: &Preflight<'_>) -> Result<()> {
        let is_needed = plan.prior("identifier").is_null()
            && plan.is_known("value_type")
            && !matches!(self.value_type, ValueType::CustomSecretManagerValues);
        if is_needed && plan.config("value").is_zero() && plan.config("value_wo").is_zero() {
            let detail = "One of `value` or `value_wo` must be set to create it.";
            plan.refuse("value", "Missing value", detail);
        }
        Ok(())
    }

    /// Whatever stands in for an inline value in a reply is not that value.
    fn drop_masked_value(reply: &mut Document) -> Result<()> {
        if matches!(reply.text_at("spec.valueType"), None | Some("Inline")) {
            reply.take("spec.value");
        }
        Ok(())
    }
}
