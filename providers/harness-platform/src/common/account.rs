//! The argument `account_id`, which the Go provider has on some types.

use provider_core::Block;

#[derive(Block)]
pub struct Account {
    /// The provider's account. Any other value is ignored, with a warning.
    #[tf(account, lookup, at = "accountIdentifier")]
    account_id: Option<String>,
}
