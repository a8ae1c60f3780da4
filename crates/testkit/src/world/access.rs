//! What FirstGen's permissions, group links and delegate approvals refer to.

use anyhow::Result;
use harness_emulator::Emulator;
use harness_emulator::first_gen::{Delegate, SsoType};
use serde_json::json;

use super::first_gen::{create, secret};
use super::warehouse::upsert;

/// The application `payroll`, two SSO providers, the delegate `eu-cluster` and SSH's secrets.
pub(super) fn seed(emulator: &Emulator) -> Result<()> {
    emulator.first_gen(|account| {
        account.add_sso_provider("Company directory", SsoType::Ldap);
        account.add_sso_provider("Company sign-in", SsoType::Saml);
        account.register_delegate(Delegate::waiting_for_approval("eu-cluster"));
    });
    for name in ["ssh_key", "ssh_password"] {
        secret(emulator, name)?;
    }
    let method = json!({"sshCredentialType": "SSH_KEY_FILE_PATH", "sshKeyFile": {"path": "/id"}});
    let credential = json!({"secretType": "SSH_CREDENTIAL", "sshCredential": {
        "name": "github-deploy-key",
        "authenticationScheme": "SSH",
        "sshAuthentication": {"userName": "git", "port": 22, "sshAuthenticationMethod": method},
    }});
    create(emulator, "Secret", credential)?;
    let service = json!({"type": "SERVICE", "deploymentType": "SSH", "artifactType": "JAR"});
    let provisioner = json!({"type": "SHELL_SCRIPT", "scriptBody": "./network.sh"});
    for (path, file) in [
        ("Index", json!({"type": "APPLICATION"})),
        ("Environments/test/Index", json!({"type": "ENVIRONMENT"})),
        ("Services/payslips/Index", service),
        ("Provisioners/network", provisioner),
        ("Template Library/restart", json!({"type": "SHELL_SCRIPT"})),
    ] {
        upsert(emulator, &format!("Applications/payroll/{path}"), &file)?;
    }
    Ok(())
}
