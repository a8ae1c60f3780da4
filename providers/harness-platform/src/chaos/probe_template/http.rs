//! A probe that sends an HTTP request.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use provider_core::{
    AnyCase, Block, Codec, Document, DocumentExt, Error, Json, Result, Secret, codec,
};

use crate::chaos::template::spelt_as;

#[derive(Block)]
#[tf(on_send = Self::default_to_get)]
pub struct Request {
    /// The address to request.
    url: String,
    /// The method, and what the response must be. The default is a GET.
    method: Option<Method>,
    /// The headers to send. Plans hide them, since one may hold a credential.
    #[tf(sensitive, with = HEADERS)]
    headers: BTreeMap<String, String>,
    /// How the probe signs in. Harness stores the credentials in the template.
    auth: Option<Auth>,
    /// How the connection is secured.
    tls_config: Option<Tls>,
}

#[derive(Block)]
#[tf(at_most_one_of(get, post))]
struct Method {
    /// Sends a GET.
    get: Option<Expectation>,
    /// Sends a POST.
    post: Option<Post>,
}

#[derive(Block)]
struct Expectation {
    /// How the response is compared, such as `==`, `!=`, `oneOf` or `contains`.
    criteria: Option<String>,
    /// The status to compare with, such as `200`.
    response_code: Option<String>,
    /// The body to compare with.
    response_body: Option<String>,
}

#[derive(Block)]
struct Post {
    #[tf(flatten)]
    expectation: Expectation,
    /// The body to send.
    body: Option<String>,
    /// A file of the probe's pod to send in its place.
    body_path: Option<String>,
    /// The media type of the body.
    content_type: Option<String>,
}

#[derive(Block)]
#[tf(at_most_one_of(token, username), at_most_one_of(token, password))]
#[tf(check(Self::check, needs(r#type)), on_send = Self::join_login, on_read = Self::split_login)]
struct Auth {
    /// The scheme: `basic` or `bearer`.
    #[tf(with = SCHEME)]
    r#type: AnyCase,
    /// For `basic`, the user.
    username: Option<String>,
    /// For `basic`, the user's password.
    password: Option<Secret>,
    /// The token, or an expression such as `<+secrets.getValue("shop_token")>`. For `basic`, the
    /// expression must give `username:password` in Base64.
    #[tf(at = "credentials")]
    token: Option<Secret>,
}

#[derive(Block)]
struct Tls {
    /// Accepts any certificate.
    #[tf(default = false)]
    insecure_skip_verify: bool,
    /// The certificate of the authority to trust, or the path of its file.
    #[tf(at = "caFile")]
    ca_cert: Option<String>,
    /// The probe's own certificate, or the path of its file.
    #[tf(at = "certFile")]
    client_cert: Option<String>,
    /// The private key of that certificate, or the path of its file.
    #[tf(at = "keyFile")]
    client_key: Option<Secret>,
}

impl Request {
    fn default_to_get(&self, body: &mut Document) -> Result<()> {
        if (self.method.as_ref()).is_none_or(|it| it.get.is_none() && it.post.is_none()) {
            body.put("method.get", Document::new());
        }
        Ok(())
    }
}

/// Harness has one string, `credentials`, which follows the scheme in the `Authorization` header.
impl Auth {
    fn check(&self) -> Result<()> {
        let is_basic = is_basic(&self.r#type);
        let username = self.username.as_deref().unwrap_or_default();
        let [password, token] =
            [&self.password, &self.token].map(|it| it.as_ref().map_or("", Secret::expose));
        if !is_basic && (self.username.is_some() || self.password.is_some()) {
            Err(Error::new("Only `basic` takes `username` and `password`.").at("type"))
        } else if username.contains(':') {
            Err(Error::new("It cannot have a colon.").at("username"))
        } else if username.contains("<+") || password.contains("<+secrets.") {
            Err(
                Error::new("Harness cannot resolve an expression in `username` or `password`.")
                    .with_hint(
                        "Give `token` an expression for both, joined by a colon, in Base64.",
                    ),
            )
        } else if is_basic && login_in(token).is_some() {
            Err(Error::new("Give these credentials as `username` and `password`.").at("token"))
        } else {
            Ok(())
        }
    }

    fn join_login(&self, body: &mut Document) -> Result<()> {
        body.remove("username");
        body.remove("password");
        if self.username.is_some() || self.password.is_some() {
            let username = self.username.as_deref().unwrap_or_default();
            let password = self.password.as_ref().map_or("", Secret::expose);
            // As a `Secret`, the encoded form too is kept out of logs and errors.
            let login = Secret::new(BASE64_STANDARD.encode(format!("{username}:{password}")));
            body.put("credentials", login.expose());
        }
        Ok(())
    }

    fn split_login(auth: &mut Document) -> Result<()> {
        if auth.text_at("type").is_some_and(is_basic)
            && let Some((username, password)) = auth.text_at("credentials").and_then(login_in)
        {
            auth.remove("credentials");
            auth.put("username", username);
            auth.put("password", password);
        }
        Ok(())
    }
}

/// Leaves only the scheme and the user of a probe's login.
pub fn withhold_login(probe: &mut Document) -> Result<()> {
    const AUTH: &str = "probeProperties.httpProbe.auth";
    if let Some(mut auth) = probe.take_object(AUTH) {
        Auth::split_login(&mut auth)?;
        auth.remove("credentials");
        auth.remove("password");
        probe.put(AUTH, auth);
    }
    Ok(())
}

fn is_basic(scheme: &str) -> bool {
    scheme.eq_ignore_ascii_case("basic")
}

/// The user and the password in the credentials of the scheme `Basic`.
fn login_in(credentials: &str) -> Option<(String, String)> {
    let login = String::from_utf8(BASE64_STANDARD.decode(credentials).ok()?).ok()?;
    let (username, password) = login.split_once(':')?;
    Some((username.to_owned(), password.to_owned()))
}

const SCHEME: Codec = Codec {
    encode: |json| Ok(spelt_as(&["Basic", "Bearer"], json)),
    decode: |json| Ok(spelt_as(&["basic", "bearer"], json.clone())),
};

/// A map that the API takes as `[{"key": "key", "value": "value"}]`.
const HEADERS: Codec = Codec {
    encode: |json| {
        let headers = json.as_object().into_iter().flatten();
        Ok(headers
            .map(|(key, value)| serde_json::json!({"key": key, "value": value}))
            .collect())
    },
    decode: |json| match json {
        Json::Array(pairs) => Ok((pairs.iter().filter_map(Json::as_object))
            .filter_map(|pair| Some((pair.text_at("key")?, pair.text_at("value").unwrap_or(""))))
            .collect()),
        other => codec::unchanged(other),
    },
};
