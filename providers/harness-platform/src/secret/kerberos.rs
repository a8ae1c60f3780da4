//! The Kerberos login that SSH and WinRM credentials share.

use provider_core::{Block, Choice, Error, Result};

#[derive(Block)]
pub struct Principal {
    /// The name to log in as, without its realm.
    principal: String,
    /// The realm, such as `EXAMPLE.COM`.
    realm: String,
    /// How the ticket is got. It follows from the block that is set, so it may be left out.
    #[tf(server_default, unsent)]
    #[tf(follows(tgt_key_tab_file_path_spec, tgt_password_spec))]
    tgt_generation_method: Option<TicketMethod>,
}

#[derive(Choice, PartialEq)]
enum TicketMethod {
    KeyTabFilePath,
    Password,
}

impl Principal {
    pub fn check_method(&self, has_password: bool) -> Result<()> {
        match &self.tgt_generation_method {
            Some(method) if (*method == TicketMethod::Password) != has_password => {
                Err(Error::new("It does not name the block that is set.")
                    .at("tgt_generation_method"))
            }
            _ => Ok(()),
        }
    }
}
