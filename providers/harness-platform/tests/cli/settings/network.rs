use harness_testkit::{Provider, Result, Workspace};
use test_network::{Authority, Login, Server, TlsFront, http_proxy, socks_proxy};

use super::{BOTH, configure, looking_up};

/// Puts `front` between the provider and the emulator.
fn behind(workspace: &mut Workspace, front: TlsFront) -> Result<Server> {
    let endpoint = workspace.emulator().endpoint();
    let address = endpoint
        .trim_start_matches("http://")
        .replace("/gateway", "");
    let server = front.start(address.parse()?)?;
    workspace.env("HARNESS_ENDPOINT", server.url())?;
    Ok(server)
}

#[test]
fn a_private_authority_is_refused_until_it_is_named() -> Result<()> {
    let authority = Authority::new()?;
    for provider in BOTH {
        let mut workspace = looking_up(provider, "")?;
        let _front = behind(&mut workspace, TlsFront::new(authority.server()?))?;
        assert!(workspace.plan_fails()?.mention("`cacert_file`"));

        workspace.write("ca.pem", authority.cert().replace('\n', "\r\n"))?;
        configure(&workspace, provider, r#"cacert_file = "ca.pem""#)?;
        workspace.assert_settles()?;
    }
    Ok(())
}

#[test]
fn insecure_skips_the_check_with_a_warning_and_min_tls_holds() -> Result<()> {
    let mut workspace = looking_up(Provider::Platform, "insecure = true")?;
    let front = TlsFront::new(Authority::new()?.server()?).only_tls_1_2();
    let _front = behind(&mut workspace, front)?;
    let run = workspace.expect_warning("`insecure` is set").outline(&[])?;
    assert_eq!(run.diagnostics.warnings().count(), 1);

    let said = workspace.env("HARNESS_MIN_TLS", "1.3")?.plan_fails()?;
    assert!(said.mention("`min_tls`"), "{said}");
    Ok(())
}

#[test]
fn a_client_certificate_is_offered_and_needs_its_key() -> Result<()> {
    let authority = Authority::new()?;
    let client = authority.client()?;
    let provider = Provider::Platform;
    let mut workspace = looking_up(provider, &format!("cert = {:?}", client.cert))?;
    let front = TlsFront::new(authority.server()?).demanding_client_of(&authority);
    let _front = behind(&mut workspace, front)?;
    workspace.env("HARNESS_CACERT_FILE", authority.cert())?;
    assert!(
        workspace
            .plan_fails()?
            .mention("`cert` and `key` must be set together")
    );

    workspace.env("HARNESS_KEY", client.key)?.assert_settles()
}

#[test]
fn traffic_goes_through_a_proxy_whose_password_is_in_no_log() -> Result<()> {
    let login = || Some(Login::new("ci", "p@ss:w/ord-canary"));
    for (provider, proxy) in BOTH
        .into_iter()
        .zip([socks_proxy(login())?, http_proxy(login())?])
    {
        let settings = format!(
            "proxy = {:?}\nproxy_username = \"ci\"\nproxy_password = \"p@ss:w/ord-canary\"",
            proxy.url()
        );
        let run = looking_up(provider, &settings)?
            .log("TRACE")?
            .outline(&[])?;
        assert!(!proxy.passages().is_empty());
        assert!(run.log.contains("tf_operation") && !run.log.contains("canary"));
    }
    Ok(())
}

#[test]
fn a_service_can_have_its_own_address() -> Result<()> {
    let (ours, other) = (
        looking_up(Provider::Platform, "")?,
        looking_up(Provider::Platform, "")?,
    );
    let settings = format!(
        "endpoint_overrides = {{ ng = {:?} }}",
        other.emulator().endpoint()
    );
    configure(&ours, Provider::Platform, &settings)?;
    ours.assert_settles()?;
    assert!(ours.emulator().exchanges().is_empty());
    assert_eq!(other.emulator().exchanges().len(), 1);
    Ok(())
}
