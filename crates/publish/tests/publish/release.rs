use std::fs;
use std::io::Cursor;

use anyhow::Result;
use clap::Parser;
use harness_publish::release::{self, Arch, Options, Os, Platform};
use harness_publish::schema;
use xshell::{Shell, cmd};

use crate::keyring::Keyring;
use crate::sample::{Checkout, refusal};

const ASSETS: &str = "target/dist/harness/assets";
const PREFIX: &str = "terraform-provider-harness_0.46.0";

/// A frozen checkout, with a binary for each platform.
pub fn built() -> Result<Checkout> {
    let checkout = Checkout::new()?;
    for platform in Platform::all() {
        checkout.write(&binary(platform), header(platform))?;
        let emulator = format!("built/{platform}/harness-emulator{}", platform.suffix());
        if platform.has_emulator() {
            checkout.write(&emulator, header(platform))?;
        }
    }
    schema::freeze(&checkout.project)?;
    Ok(checkout)
}

fn binary(platform: Platform) -> String {
    let suffix = platform.suffix();
    format!("built/{platform}/terraform-provider-harness{suffix}")
}

/// The header of a program for `platform`, with nothing after it.
fn header(platform: Platform) -> Vec<u8> {
    let by_arch = |amd64: &'static [u8], arm64: &'static [u8]| match platform.arch {
        Arch::Arm64 => arm64,
        Arch::Amd64 | Arch::X86 => amd64,
    };
    let fields: &[(usize, &[u8])] = match platform.os {
        Os::Linux if platform.arch == Arch::X86 => &[(0, b"\x7fELF\x01\x01\x01"), (18, b"\x03")],
        Os::FreeBsd => &[(0, b"\x7fELF\x02\x01\x01\x09"), (18, b"\x3e")],
        Os::Linux => &[(0, b"\x7fELF\x02\x01\x01"), (18, by_arch(b"\x3e", b"\xb7"))],
        Os::Darwin => &[
            (0, b"\xcf\xfa\xed\xfe"),
            (4, by_arch(b"\x07", b"\x0c")),
            (7, b"\x01"),
        ],
        Os::Windows if platform.arch == Arch::X86 => &[
            (0, b"MZ"),
            (60, b"\x40\0\0\0PE"),
            (68, b"\x4c\x01"),
            (84, b"\x60\0\0\0\x0b\x01"),
        ],
        Os::Windows => &[
            (0, b"MZ"),
            (60, b"\x40\0\0\0PE"),
            (68, by_arch(b"\x64\x86", b"\x64\xaa")),
            (84, b"\x70\0\0\0\x0b\x02"),
        ],
    };
    let mut header = Vec::new();
    for (offset, bytes) in fields {
        header.resize(*offset, 0);
        header.extend(*bytes);
    }
    header.resize(256, 0);
    header
}

pub fn run(checkout: &Checkout, args: &[impl AsRef<str>]) -> Result<()> {
    let binaries = format!("--binaries={}/built", checkout.project.root.display());
    let args = ["release", &binaries]
        .into_iter()
        .chain(args.iter().map(AsRef::as_ref));
    release::run(&checkout.project, &Options::try_parse_from(args)?)
}

#[test]
fn a_whole_release_has_every_platform_and_a_good_signature() -> Result<()> {
    let (checkout, keyring, shell) = (built()?, Keyring::new()?, Shell::new()?);
    run(&checkout, &keyring.args())?;

    shell.change_dir(checkout.project.target.join("dist"));
    let files = cmd!(shell, "find . -type f").read()?;
    let mut files: Vec<_> = files.lines().collect();
    files.sort_unstable();
    insta::assert_snapshot!(files.join("\n"));

    let sums = format!("{ASSETS}/{PREFIX}_SHA256SUMS");
    let root = &checkout.project.root;
    keyring.verify(&root.join(format!("{sums}.sig")), &root.join(&sums))?;
    assert_eq!(checkout.read(&sums)?.lines().count(), 10);

    let zip = fs::File::open(root.join(format!("{ASSETS}/{PREFIX}_windows_arm64.zip")))?;
    zip::ZipArchive::new(zip)?.by_name("terraform-provider-harness_v0.46.0.exe")?;

    let emulator = root.join("target/dist/harness-emulator");
    let sums = "harness-emulator_0.46.0_SHA256SUMS";
    keyring.verify(&emulator.join(format!("{sums}.sig")), &emulator.join(sums))?;
    let zip = fs::File::open(emulator.join("harness-emulator_0.46.0_windows_arm64.zip"))?;
    zip::ZipArchive::new(zip)?.by_name("harness-emulator.exe")?;
    Ok(())
}

#[test]
fn a_key_that_the_terraform_registry_would_refuse_makes_no_release() -> Result<()> {
    for keyring in [
        Keyring::of("ed25519")?,
        Keyring::of("nistp256")?,
        Keyring::of("ed25519")?.with_subkey("rsa2048", "sign")?,
        Keyring::new()?.with_subkey("ed25519", "sign")?,
    ] {
        let checkout = built()?;
        let said = refusal(run(&checkout, &keyring.args()));
        assert!(said.contains("takes only RSA and DSA"), "{said}");
        assert!(!checkout.has("target"));
    }
    let signs_by_rsa = Keyring::new()?.with_subkey("cv25519", "encr")?;
    run(&built()?, &signs_by_rsa.args())
}

#[test]
fn a_missing_or_mistaken_binary_fails_the_release_and_leaves_nothing() -> Result<()> {
    let checkout = built()?;
    let path = |name: &str| name.parse().map(binary);
    fs::remove_file(checkout.project.root.join(path("darwin_arm64")?))?;
    checkout.write(&path("linux_arm64")?, header("linux_amd64".parse()?))?;
    checkout.write(&path("windows_amd64")?, "")?;
    let said = refusal(run(&checkout, &["--unsigned"]));
    let named = Platform::all().filter(|platform| said.contains(&format!("{platform}: ")));
    let named: Vec<_> = named.map(|platform| platform.to_string()).collect();
    assert_eq!(named, ["darwin_arm64", "linux_arm64", "windows_amd64"]);
    assert_eq!(fs::read_dir(&checkout.project.target)?.count(), 0);

    run(&checkout, &["--unsigned", "--platform=linux_amd64"])?;
    let warning = checkout.read("target/dist/PARTIAL")?;
    assert_eq!(
        warning,
        "Do not publish this: it lacks platforms; it is unsigned.\n"
    );
    Ok(())
}

#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn a_linux_binary_must_be_static() -> Result<()> {
    let (checkout, shell) = (built()?, Shell::new()?);
    shell.change_dir(&checkout.project.root);
    shell.write_file("empty.rs", "fn main() {}")?;
    let program = binary(Platform::host()?);
    let verdict = |feature: &str| -> Result<String> {
        cmd!(
            shell,
            "rustc empty.rs -C strip=symbols -C target-feature={feature} -o {program}"
        )
        .run()?;
        Ok(refusal(run(&checkout, &["--unsigned", "--platform=host"])))
    };
    assert!(verdict("-crt-static")?.ends_with("it is not static"));
    assert_eq!(verdict("+crt-static")?, "");
    Ok(())
}

#[test]
fn zips_hold_nothing_of_when_or_where_they_were_made() -> Result<()> {
    let zip = || -> Result<Vec<u8>> {
        let checkout = built()?;
        run(&checkout, &["--unsigned"])?;
        let path = format!("{ASSETS}/{PREFIX}_linux_amd64.zip");
        Ok(fs::read(checkout.project.root.join(path))?)
    };
    let first = zip()?;
    assert_eq!(first, zip()?);
    let mut archive = zip::ZipArchive::new(Cursor::new(first))?;
    let program = archive.by_name("terraform-provider-harness_v0.46.0")?;
    assert_eq!(program.last_modified().map(|time| time.year()), Some(1980));
    assert_eq!(program.unix_mode(), Some(0o100_755));
    Ok(())
}

#[test]
fn another_source_reaches_the_docs_and_the_mirror() -> Result<()> {
    let checkout = built()?;
    let guide = "# Moving\n\nrequired_providers\nsource = \"harness/harness\" # The Go provider\n\
                 source = \"harness/harness\"\n";
    checkout.write("docs/guides/harness/moving.md", guide)?;
    run(&checkout, &["--unsigned", "--source=TF.example.com/acme"])?;
    let read = |page| checkout.read(&format!("target/dist/harness/repository/{page}"));
    let (ours, usual) = ("\"tf.example.com/acme/harness\"", "\"harness/harness\"");
    for page in ["README.md", "docs/index.md", "docs/resources/queue.md"] {
        assert!(
            read(page)?.contains(ours) && !read(page)?.contains(usual),
            "{page}"
        );
    }
    let guide = read("docs/guides/moving.md")?;
    assert!(guide.ends_with(&format!("{usual} # The Go provider\nsource = {ours}\n")));
    assert!(checkout.has("target/dist/mirror/tf.example.com/acme/harness/index.json"));
    assert!(!checkout.has("target/dist/mirror/registry.terraform.io"));
    Ok(())
}

#[test]
fn wrong_arguments_are_refused() -> Result<()> {
    let checkout = built()?;
    let no_keys = tempfile::tempdir()?;
    let no_keys = format!("--keyring={}", no_keys.path().display());
    for (args, complaint) in [
        (["--platform=host", "--dynamic"], "--key <KEY>"),
        (
            ["--key=nobody@example.com", &no_keys],
            "cannot sign with the key",
        ),
        (
            ["--unsigned", "--platform=linux"],
            "is not one of darwin_amd64",
        ),
        (
            ["--unsigned", "--source=https://example.com/acme"],
            "no scheme",
        ),
        (["--unsigned", "--source=../acme"], "is not a host name"),
        (["--unsigned", "--source=example.com/"], "the namespace"),
    ] {
        let said = refusal(run(&checkout, &args));
        assert!(said.contains(complaint), "{said}");
    }
    Ok(())
}

#[test]
fn a_release_is_held_to_the_one_before_and_must_be_frozen_itself() -> Result<()> {
    let mut checkout = built()?;
    checkout.project.version = "0.47.0".parse()?;
    let said = refusal(run(&checkout, &["--key=releases@example.com"]));
    assert!(said.contains("version 0.47.0 is not frozen"), "{said}");

    let catalog = &mut checkout.project.products[0].catalog;
    catalog.data_sources.clear();
    catalog.resources.remove("harness_old_queue");
    insta::assert_snapshot!(refusal(run(&checkout, &["--unsigned"])), @r"
    harness 0.47.0 would break configurations written for 0.46.0:
      data-source/harness_queue: it is gone
      resource/harness_queue: the name `harness_old_queue` is gone
    ");
    Ok(())
}
