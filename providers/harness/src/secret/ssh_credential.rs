use harness_first_gen_api::{FirstGen, SecretType};
use provider_core::{Block, Document, DocumentExt, Lifecycle, Resource, Result};

use crate::common::{Name, Scoped, require_id_or_name};
use crate::to;

/// How Harness signs in to hosts and Git servers over SSH.
#[derive(Resource)]
#[tf(name = "harness_ssh_credential", data_source(id, name))]
#[tf(exactly_one_of(ssh_authentication, kerberos_authentication))]
#[tf(on_read = Self::place_authentication)]
pub struct SshCredential {
    /// The id that Harness gave it.
    #[tf(computed)]
    id: String,
    /// Its name, unique in the account.
    name: Name,
    /// Signs in with a key or a password.
    #[tf(when = "authenticationScheme = SSH")]
    ssh_authentication: Option<Ssh>,
    /// Signs in with a Kerberos ticket.
    #[tf(when = "authenticationScheme = KERBEROS")]
    kerberos_authentication: Option<Kerberos>,
    #[tf(flatten)]
    scope: Scoped,
}

#[derive(Block)]
#[tf(under = "sshAuthenticationMethod")]
#[tf(exactly_one_of(inline_ssh, ssh_key_file, server_password))]
struct Ssh {
    /// The user to sign in as.
    #[tf(at = "/userName")]
    username: String,
    /// The port of the SSH server.
    #[tf(at = "/port")]
    port: i64,
    /// A private key that Harness stores.
    #[tf(at = "inlineSSHKey", when = "sshCredentialType = SSH_KEY")]
    inline_ssh: Option<StoredKey>,
    /// A private key on the delegate's disk.
    #[tf(when = "sshCredentialType = SSH_KEY_FILE_PATH")]
    ssh_key_file: Option<KeyFile>,
    /// The user's password.
    #[tf(when = "sshCredentialType = PASSWORD")]
    server_password: Option<Password>,
}

#[derive(Block)]
struct StoredKey {
    /// The secret that holds the key.
    #[tf(at = "sshKeySecretFileId", refers_to = to::SECRET)]
    ssh_key_file_id: String,
    /// The secret that holds the key's passphrase.
    #[tf(refers_to = to::SECRET)]
    passphrase_secret_id: Option<String>,
}

#[derive(Block)]
struct KeyFile {
    /// The key's path on the delegate.
    path: String,
    /// The secret that holds the key's passphrase.
    #[tf(refers_to = to::SECRET)]
    passphrase_secret_id: Option<String>,
}

#[derive(Block)]
struct Password {
    /// The secret that holds the password.
    #[tf(refers_to = to::SECRET)]
    password_secret_id: String,
}

#[derive(Block)]
struct Kerberos {
    /// The identity to sign in as, without its realm.
    principal: String,
    /// The realm, such as `EXAMPLE.COM`.
    realm: String,
    /// The port of the SSH server.
    port: i64,
    /// How the delegate gets a ticket, if it has none. Harness does not return this, so a change
    /// made to it outside Terraform is not seen, and an import leaves it unset.
    #[tf(unread)]
    tgt_generation_method: Option<Ticket>,
}

#[derive(Block)]
#[tf(exactly_one_of(kerberos_password_id, key_tab_file_path))]
struct Ticket {
    /// The secret that holds the principal's password.
    #[tf(at = "kerberosPassword.passwordSecretId")]
    #[tf(when = "tgtGenerationUsing = PASSWORD", refers_to = to::SECRET)]
    kerberos_password_id: Option<String>,
    /// The path of a keytab on the delegate.
    #[tf(at = "keyTabFile.filePath", when = "tgtGenerationUsing = KEY_TAB_FILE")]
    key_tab_file_path: Option<String>,
}

const KIND: SecretType = SecretType::SshCredential;

impl Lifecycle for SshCredential {
    type Api = FirstGen;
    const IMPORT: &[&str] = &["{id}"];

    async fn find(&self, api: &FirstGen) -> Result<Option<Document>> {
        require_id_or_name(&self.id, &self.name)?;
        Ok(match self.id.as_str() {
            "" => api.secret_by_name(KIND, self.name.trim()).await?,
            id => api.secret(KIND, id).await?,
        })
    }

    async fn create(&self, api: &FirstGen, body: Document) -> Result<Document> {
        Ok(api.create_secret(KIND, body).await?)
    }

    async fn update(&self, api: &FirstGen, body: Document, _: &Self) -> Result<Option<Document>> {
        Ok(Some(api.update_secret(KIND, &self.id, body).await?))
    }

    async fn delete(&self, api: &FirstGen) -> Result<()> {
        Ok(api.delete_secret(KIND, &self.id).await?)
    }
}

impl SshCredential {
    /// A reply has one object with a type, where a request has a scheme and a key for each.
    fn place_authentication(reply: &mut Document) -> Result<()> {
        let authentication = reply.take_object("authenticationType").unwrap_or_default();
        let (scheme, key) = match authentication.text_at("__typename") {
            Some("SSHAuthentication") => ("SSH", "sshAuthentication"),
            Some("KerberosAuthentication") => ("KERBEROS", "kerberosAuthentication"),
            _ => return Ok(()),
        };
        reply.put("authenticationScheme", scheme);
        reply.put(key, authentication);
        Ok(())
    }
}
