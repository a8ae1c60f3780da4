//! SSH and WinRM credentials.

use serde_json::{Value, json};

use crate::first_gen::account::{Account, Object};
use crate::first_gen::failure::{Failure, Outcome, refuse_if};
use crate::first_gen::json::Json;
use crate::first_gen::kind::Kind;

/// The value that chooses a way to authenticate, and the key of the block that it needs.
type Ways = &'static [(&'static str, &'static str)];

const SCHEMES: Ways = &[
    ("SSH", "sshAuthentication"),
    ("KERBEROS", "kerberosAuthentication"),
];
const SSH_METHODS: Ways = &[
    ("SSH_KEY", "inlineSSHKey"),
    ("SSH_KEY_FILE_PATH", "sshKeyFile"),
    ("PASSWORD", "serverPassword"),
];
const TGT_METHODS: Ways = &[
    ("KEY_TAB_FILE", "keyTabFile"),
    ("PASSWORD", "kerberosPassword"),
];

pub fn write_ssh(account: &Account, fields: &mut Value, input: &Value) -> Outcome {
    if input.present("authenticationScheme").is_none() {
        let has_block = SCHEMES
            .iter()
            .any(|(_, block)| input.present(block).is_some());
        return refuse_if(
            has_block,
            "The authenticationScheme is required to change the authentication",
        );
    }
    *fields = chosen(account, input, "authenticationScheme", SCHEMES)?;
    for (block, key, choice, ways) in [
        (
            "sshAuthentication",
            "sshAuthenticationMethod",
            "sshCredentialType",
            SSH_METHODS,
        ),
        (
            "kerberosAuthentication",
            "tgtGenerationMethod",
            "tgtGenerationUsing",
            TGT_METHODS,
        ),
    ] {
        if let Some(method) = fields
            .get_mut(block)
            .and_then(|block| block.get_mut(key))
            .filter(|method| !method.is_null())
        {
            *method = chosen(account, method, choice, ways)?;
        }
    }
    Ok(())
}

/// The choice and its block alone: the blocks of other choices are ignored.
fn chosen(account: &Account, input: &Value, choice: &str, ways: Ways) -> Outcome<Value> {
    let (way, block) = ways
        .iter()
        .find(|(way, _)| *way == input.string(choice))
        .ok_or_else(Failure::unexpected)?;
    refuse_if(
        input.present(block).is_none(),
        format!("No {block} provided with {choice} {way}"),
    )?;
    check_secrets(account, input.at(block))?;
    Ok(input.pick(&[choice, block]))
}

fn check_secrets(account: &Account, block: &Value) -> Outcome {
    let unknown = |id: &str| account.find(Kind::EncryptedText, id).is_none();
    let needed = ["sshKeySecretFileId", "passwordSecretId"]
        .into_iter()
        .filter_map(|key| block.at(key).as_str());
    refuse_if(
        needed.chain(block.text("passphraseSecretId")).any(unknown),
        "Invalid input secret",
    )
}

pub fn ssh_view(credential: &Object) -> Value {
    let (block, type_name) = match credential.fields.string("authenticationScheme") {
        "SSH" => ("sshAuthentication", "SSHAuthentication"),
        _ => ("kerberosAuthentication", "KerberosAuthentication"),
    };
    let mut authentication = credential.fields.at(block).clone();
    authentication.set("__typename", type_name);
    json!({"__typename": "SSHCredential", "secretType": "SSH_CREDENTIAL", "authenticationType": authentication})
}

pub fn new_winrm(account: &Account, fields: &mut Value, input: &Value) -> Outcome {
    *fields = json!({"port": 5986, "useSSL": true, "skipCertCheck": true, "domain": ""});
    change_winrm(account, fields, input)?;
    fields.set("authenticationScheme", "NTLM");
    Ok(())
}

pub fn change_winrm(account: &Account, fields: &mut Value, input: &Value) -> Outcome {
    check_secrets(account, input)?;
    fields.merge(input.pick(&[
        "userName",
        "passwordSecretId",
        "authenticationScheme",
        "domain",
        "port",
    ]));
    fields.merge(input.pick(&["useSSL", "skipCertCheck", "keyTabFilePath", "parameters"]));
    refuse_if(
        fields.text("userName").is_none(),
        "The username cannot be blank for the winRM credential input",
    )
}
