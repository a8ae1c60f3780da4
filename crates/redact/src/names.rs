//! Which names say that their value is a credential.

/// The last word decides, so `passwordRef` and `tokenId`, which only point at one, stay readable.
const SENSITIVE_ENDINGS: &[&str] = &[
    "accesskey",
    "apikey",
    "applicationkey",
    "authorization",
    "clientkey",
    "cookie",
    "credential",
    "credentials",
    "decryptedkey",
    "encryptionkey",
    "integrationkey",
    "keydata",
    "pagerdutykey",
    "passphrase",
    "passwd",
    "password",
    "privatekey",
    // What is left of a name when some secret's value is a word such as "password".
    "redacted",
    "secret",
    "secretkey",
    "secretvalue",
    "servicekey",
    "signature",
    "sshkey",
    "token",
    "tokenvalue",
    "webhookurl",
];

tokio::task_local! {
    static ALSO_SENSITIVE: Vec<String>;
}

/// While `work` runs, and for it alone, fields of exactly these names are hidden too.
pub fn with_sensitive_names<F: Future>(
    names: Vec<String>,
    work: F,
) -> impl Future<Output = F::Output> {
    ALSO_SENSITIVE.scope(names, work)
}

/// Whether a header, parameter or field of this name holds a credential, in any letter case.
pub fn is_sensitive_name(name: &str) -> bool {
    let name = plain(name);
    (SENSITIVE_ENDINGS.iter()).any(|ending| name.ends_with(ending))
}

/// Whether the field `name` is to be hidden. A bare `value` is, where the subject is a secret.
pub(crate) fn hides(name: &str, about_secrets: bool) -> bool {
    let is_listed = |names: &Vec<String>| names.iter().any(|listed| listed == name);
    is_sensitive_name(name)
        || ALSO_SENSITIVE.try_with(is_listed) == Ok(true)
        || (about_secrets && name.eq_ignore_ascii_case("value"))
}

/// Whether this field says that the `value` near it is a secret's.
pub(crate) fn announces_secret(name: &str, text: &str) -> bool {
    match plain(name).as_str() {
        "type" | "valuetype" | "secrettype" => {
            let text = plain(text);
            text.contains("secret") || text.contains("encrypted")
        }
        "name" | "key" => is_sensitive_name(text),
        "secret" | "redacted" | "encryptedtext" | "secretmanageridentifier" | "secretmanagerid" => {
            true
        }
        _ => false,
    }
}

fn plain(name: &str) -> String {
    let letters = name.chars().filter(char::is_ascii_alphanumeric);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}
