use provider_core::{Block, Choice, Error, Resource, Result};

use super::SecretEntity;
use super::kerberos::Principal;
use crate::to;

/// How a delegate logs in to hosts over SSH. It holds references to other secrets, such as
/// `account.private_key`, and no secret itself.
#[derive(Resource)]
#[tf(name = "harness_secret_sshkey", calls = SecretEntity, data_source)]
#[tf(is = "type = SSHKey", under = "spec", exactly_one_of(ssh, kerberos))]
pub struct SshKey {
    #[tf(flatten)]
    secret: SecretEntity,
    /// The hosts' SSH port.
    #[tf(between = 0..=65535)]
    port: Option<i64>,
    /// Logs in with a key or a password.
    #[tf(at = "auth.spec", when = "auth.type = SSH")]
    ssh: Option<Ssh>,
    /// Logs in with a Kerberos ticket.
    #[tf(at = "auth.spec", when = "auth.type = Kerberos")]
    kerberos: Option<Kerberos>,
}

#[derive(Block)]
#[tf(
    is = "type = SSH",
    check(
        Self::check_type,
        needs(
            credential_type,
            sshkey_reference_credential,
            sshkey_path_credential,
            ssh_password_credential
        )
    )
)]
#[tf(exactly_one_of(
    sshkey_reference_credential,
    sshkey_path_credential,
    ssh_password_credential
))]
struct Ssh {
    /// Names the block that is set.
    credential_type: CredentialType,
    /// A key that Harness stores.
    #[tf(at = "spec", when = "credentialType = KeyReference")]
    sshkey_reference_credential: Option<StoredKey>,
    /// A key on the delegate's disk.
    #[tf(at = "spec", when = "credentialType = KeyPath")]
    sshkey_path_credential: Option<KeyFile>,
    /// A password.
    #[tf(at = "spec", when = "credentialType = Password")]
    ssh_password_credential: Option<Login>,
}

#[derive(Choice)]
enum CredentialType {
    KeyReference,
    KeyPath,
    Password,
}

impl Ssh {
    fn check_type(&self) -> Result<()> {
        let agrees = match self.credential_type {
            CredentialType::KeyReference => self.sshkey_reference_credential.is_some(),
            CredentialType::KeyPath => self.sshkey_path_credential.is_some(),
            CredentialType::Password => self.ssh_password_credential.is_some(),
        };
        let mismatch =
            || Error::new("It does not name the block that is set.").at("credential_type");
        agrees.then_some(()).ok_or_else(mismatch)
    }
}

#[derive(Block)]
struct KeyUser {
    /// The user on the hosts.
    user_name: String,
    /// A reference to the text secret that unlocks the key.
    #[tf(sensitive, refers_to = to::SECRET)]
    encrypted_passphrase: Option<String>,
}

#[derive(Block)]
struct StoredKey {
    #[tf(flatten)]
    user: KeyUser,
    /// A reference to the file secret that holds the private key.
    #[tf(refers_to = to::SECRET)]
    key: String,
    /// The same as `encrypted_passphrase`, under a misspelt name that configurations may use.
    #[tf(data_source_only, sensitive, at = "encryptedPassphrase")]
    encrypted_assphrase: Option<String>,
}

#[derive(Block)]
struct KeyFile {
    #[tf(flatten)]
    user: KeyUser,
    /// The path of the private key on the delegate.
    key_path: String,
}

#[derive(Block)]
struct Login {
    /// The user on the hosts.
    user_name: String,
    /// A reference to the text secret that holds the password.
    #[tf(sensitive, refers_to = to::SECRET)]
    password: String,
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
    tgt_password_spec: Option<TicketPassword>,
}

impl Kerberos {
    fn check_method(&self) -> Result<()> {
        self.login.check_method(self.tgt_password_spec.is_some())
    }
}

#[derive(Block)]
struct KeyTab {
    /// The path of the keytab on the delegate.
    key_path: Option<String>,
}

#[derive(Block)]
struct TicketPassword {
    /// A reference to the text secret that holds the principal's password.
    #[tf(sensitive, refers_to = to::SECRET)]
    password: Option<String>,
}
