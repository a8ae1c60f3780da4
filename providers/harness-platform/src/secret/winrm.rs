use provider_core::{Block, Resource, Result};

use super::SecretEntity;
use super::kerberos::Principal;
use crate::to;

/// How a delegate logs in to Windows hosts over WinRM. It holds references to other secrets, such
/// as `account.password`, and no secret itself.
#[derive(Resource)]
#[tf(name = "harness_secret_winrm", calls = SecretEntity, data_source)]
#[tf(
    is = "type = WinRmCredentials",
    under = "spec",
    exactly_one_of(ntlm, kerberos)
)]
pub struct WinRm {
    #[tf(flatten)]
    secret: SecretEntity,
    /// The hosts' WinRM port. Harness takes 5986 if there is none.
    #[tf(server_default, between = 0..=65535)]
    port: Option<i64>,
    /// Logs in with a user name and a password.
    #[tf(at = "auth.spec", when = "auth.type = NTLM")]
    ntlm: Option<Ntlm>,
    /// Logs in with a Kerberos ticket.
    #[tf(at = "auth.spec", when = "auth.type = Kerberos")]
    kerberos: Option<Kerberos>,
}

#[derive(Block)]
struct Session {
    /// Connects over HTTPS.
    #[tf(default = true, at = "useSSL")]
    use_ssl: bool,
    /// Accepts any certificate of the host.
    #[tf(default = false, at = "skipCertChecks")]
    skip_cert_check: bool,
    /// Starts PowerShell without the user's profile.
    #[tf(default = true)]
    use_no_profile: bool,
}

#[derive(Block)]
#[tf(is = "type = NTLM")]
struct Ntlm {
    /// The Active Directory domain of the user.
    domain: Option<String>,
    /// The user on the hosts.
    username: String,
    #[tf(flatten)]
    password: Password,
    #[tf(flatten)]
    session: Session,
}

#[derive(Block)]
#[tf(
    is = "type = Kerberos",
    check(Self::check_method, needs(tgt_password_spec))
)]
#[tf(exactly_one_of(tgt_key_tab_file_path_spec, tgt_password_spec))]
struct Kerberos {
    #[tf(flatten)]
    login: Principal,
    /// Gets the ticket with a keytab.
    #[tf(at = "spec", when = "tgtGenerationMethod = KeyTabFilePath")]
    tgt_key_tab_file_path_spec: Option<KeyTab>,
    /// Gets the ticket with a password.
    #[tf(at = "spec", when = "tgtGenerationMethod = Password")]
    tgt_password_spec: Option<Password>,
    #[tf(flatten)]
    session: Session,
}

impl Kerberos {
    fn check_method(&self) -> Result<()> {
        self.login.check_method(self.tgt_password_spec.is_some())
    }
}

#[derive(Block)]
struct KeyTab {
    /// The path of the keytab on the delegate.
    key_path: String,
}

#[derive(Block)]
struct Password {
    /// A reference to the text secret that holds the password.
    #[tf(at = "password", refers_to = to::SECRET)]
    password_ref: String,
}
