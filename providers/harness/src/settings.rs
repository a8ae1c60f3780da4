//! The `provider` block.

use harness_connection::Connection;
use harness_first_gen_api::FirstGen;
use provider_core::{Block, CancellationToken, Result, Secret};

/// Manages Harness CD FirstGen.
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
