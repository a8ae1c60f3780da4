//! The `provider` block.

use harness_connection::{Connection, ROUTES_TO_NEXT_GEN};
use harness_first_gen_api::FirstGen;
use provider_core::{Block, CancellationToken, Diagnostic, Result, Secret, Value};

/// Manages Harness CD FirstGen. For `harness_platform_*` and other NextGen types, use
/// `harness/harness-platform`: its `install --as harness/harness` puts it in this provider's place
/// with no edit, and its `migrate` edits a configuration to use it.
#[derive(Block)]
pub struct Settings {
    #[tf(flatten)]
    connection: Connection,
    /// A login token, for the few calls that refuse an API key: reading an API key's value and
    /// its drift, and detaching a delegate scope.
    #[tf(env = "HARNESS_BEARER_TOKEN")]
    bearer_token: Option<Secret>,
}

impl Settings {
    pub fn connect(self, stop: CancellationToken) -> Result<FirstGen> {
        let credentials = self.connection.first_gen_credentials()?;
        let gathers_reads = self.connection.gather_reads.unwrap_or(true);
        let transport = self.connection.transport(env!("CARGO_PKG_NAME"), stop)?;
        let (account_id, key) = (credentials.account_id, credentials.key);
        Ok(FirstGen::new(
            transport,
            account_id,
            key,
            self.bearer_token,
            gathers_reads,
        ))
    }
}

/// The CLI refuses a NextGen type without asking us, so the settings are our one chance to explain.
pub fn warn_of_next_gen(merged: &Value) -> Option<Diagnostic> {
    let has = |key| !merged.get(key).is_null() && *merged.get(key) != "".into();
    (has("platform_api_key") && !has("api_key")).then(|| {
        let summary = "The FirstGen provider has only a NextGen key";
        Diagnostic::warning(summary, ROUTES_TO_NEXT_GEN)
    })
}
